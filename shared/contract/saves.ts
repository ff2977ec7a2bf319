import { z } from 'zod';
import { idSchema } from '../roster.ts';
import type { ExportedFile } from './files.ts';
import { returning } from './method.ts';

export const BACKUP_REASONS = ['automatic', 'manual', 'before-restore', 'before-upgrade'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  id: string;
  at: string;
  reason: BackupReason;
  bytes: number;
}

export interface SavesStatus {
  folder: string;
  /** The newest first. */
  backups: Backup[];
  /** A damaged database was set aside, and the player has yet to restore or to start afresh. */
  damage?: { keptAs: string; justNow: boolean };
}

export const SAVES_METHODS = {
  'saves.status': returning<SavesStatus>()(z.object({})),
  'saves.backUp': returning<SavesStatus>()(z.object({})),
  /** Replaces everything with a backup, after backing up what is there now. */
  'saves.restore': returning<SavesStatus>()(z.object({ id: idSchema })),
  /** Everything, as one file to keep elsewhere or to take to another computer. */
  'saves.toFile': returning<ExportedFile>()(z.object({})),
  /** As `saves.restore`, from such a file or from a copy of the database. */
  'saves.fromFile': returning<SavesStatus>()(z.object({ base64: z.string() })),
  /** Declines the offer of a backup after damage. */
  'saves.startAfresh': returning<SavesStatus>()(z.object({})),
};
