import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import styles from './overlays.module.css';

export interface DropMenuItem {
  id?: string;
  label: string;
  icon?: LucideIcon;
  hint?: string;
  /** Shown at the right: a cost or a key. */
  aside?: string;
  ruledOut?: string;
  onSelect: () => void;
}

interface DropMenuProps {
  items: DropMenuItem[];
  /** The button that opens it. */
  children: ReactElement;
}

export function DropMenu({ items, children }: DropMenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.popup} sideOffset={6} collisionPadding={8}>
          {items.map(({ id, label, icon: Icon, hint, aside, ruledOut, onSelect }, index) => (
            <DropdownMenu.Item
              key={index}
              className={styles.item}
              disabled={ruledOut !== undefined}
              textValue={label}
              data-id={id}
              onSelect={onSelect}
            >
              {Icon && <Icon aria-hidden />}
              <span>
                {label}
                {(ruledOut ?? hint) && <small>{ruledOut ?? hint}</small>}
              </span>
              {aside && <small>{aside}</small>}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
