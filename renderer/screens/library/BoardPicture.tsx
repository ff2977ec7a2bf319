import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './Library.module.css';

export function BoardPicture({ picture }: { picture?: string }): ReactElement {
  if (picture) return <img className={styles.picture} src={picture} alt="" />;
  return (
    <div className={styles.picture}>
      <Dices aria-hidden />
    </div>
  );
}
