import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Desk, DeskProps } from './desk.ts';

export interface DeskDialogProps extends DeskProps {
  onClose: () => void;
}

interface FormDialogProps extends DeskDialogProps {
  title: string;
  description?: string;
  wide?: boolean;
  /** The label of the button that makes the change. */
  verb: string;
  ruledOut?: string;
  request: Parameters<Desk['change']>[0];
  children?: ReactNode;
}

/** A dialog that makes one change to the campaign, and closes once it is accepted. */
export function FormDialog({
  desk,
  verb,
  ruledOut,
  request,
  ...dialog
}: FormDialogProps): ReactElement {
  const footer = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={desk.busy}
        ruledOut={ruledOut}
        onClick={() => desk.change(request, dialog.onClose)}
      >
        {verb}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
