import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Button.module.css';
import { Tip } from './Tip.tsx';

interface Look {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
}

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'className'> {
  tip?: ReactNode;
  /** Greys the button and says why. Unlike `disabled`, it can still be hovered and focused. */
  ruledOut?: string;
}

export function Button(props: ButtonProps): ReactElement {
  const { variant, size, icon: Icon, tip, ruledOut, onClick, children, ...rest } = props;
  return (
    <Tip content={ruledOut ?? tip}>
      <button
        type="button"
        {...rest}
        className={styles.button}
        data-variant={variant}
        data-size={size}
        aria-disabled={ruledOut ? true : undefined}
        onClick={ruledOut ? (event) => event.preventDefault() : onClick}
      >
        {Icon && <Icon aria-hidden />}
        {children}
      </button>
    </Tip>
  );
}

/** A button that shows only its icon. The label is its tooltip and its accessible name. */
export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  const { label, ...rest } = props;
  return <Button variant="quiet" tip={label} aria-label={label} data-square {...rest} />;
}

export function LinkButton(props: Look & Omit<ComponentProps<'a'>, 'className'>): ReactElement {
  const { variant, size, icon: Icon, children, ...rest } = props;
  return (
    <a {...rest} className={styles.button} data-variant={variant} data-size={size}>
      {Icon && <Icon aria-hidden />}
      {children}
    </a>
  );
}
