import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { IconButton } from './Button.tsx';
import styles from './overlays.module.css';

interface DialogProps {
  title: string;
  description?: string;
  wide?: boolean;
  /** The buttons along the bottom. */
  footer?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, description, wide, footer, onClose, children } = props;
  const body = useRef<HTMLDivElement>(null);

  // Left alone, the focus lands on Close, whose tooltip would then swallow the first Esc.
  function focusBody(event: Event): void {
    event.preventDefault();
    const field = body.current?.querySelector<HTMLElement>('input, textarea');
    (field ?? body.current)?.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.shade} />
        <Radix.Content
          className={styles.dialog}
          data-wide={wide}
          onOpenAutoFocus={focusBody}
          {...(description ? {} : { 'aria-describedby': undefined })}
        >
          <div className={styles.heading}>
            <Radix.Title>{title}</Radix.Title>
            <IconButton icon={X} label="Close" tip={null} onClick={onClose} />
          </div>
          <div ref={body} className={styles.body} tabIndex={0} style={{ outline: 'none' }}>
            {description && (
              <Radix.Description className={styles.description}>{description}</Radix.Description>
            )}
            {children}
          </div>
          {footer && <div className={styles.footer}>{footer}</div>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
