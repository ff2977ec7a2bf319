import '@fontsource-variable/cinzel/wght.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/inter/wght-italic.css';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './screens/App.tsx';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
