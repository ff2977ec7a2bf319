/** Offers a file for saving. `content` is a blob or a data URL. */
export function saveFile(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.download = name.replaceAll(/[\\/:*?"<>|]/g, ' ');
  link.href = typeof content === 'string' ? content : URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
