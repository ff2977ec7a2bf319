import '@fontsource-variable/cinzel/wght.css';
import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './screens/App.tsx';

// Some controls behave differently for the keyboard: an action lists its aims, for one.
function noteInput({ type }: Event): void {
  document.documentElement.dataset.input = type === 'keydown' ? 'keyboard' : 'pointer';
}
addEventListener('keydown', noteInput, true);
addEventListener('pointerdown', noteInput, true);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
