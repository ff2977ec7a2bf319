import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/layout.tsx';
import styles from './panels.module.css';

/** Hides the table while the screen changes hands. */
export function Curtain({ name, lift }: { name: string; lift: () => void }): ReactElement {
  return (
    <section className={styles.curtain} aria-label="Hand-over">
      <Empty
        icon={EyeOff}
        title={`Pass the screen to ${name}`}
        text="The table is about to show something that the other player may not see."
      >
        <Button variant="primary" size="large" autoFocus onClick={lift}>
          Show the table
        </Button>
      </Empty>
    </section>
  );
}
