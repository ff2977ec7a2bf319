export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(
        typeof reader.result === 'string' ? reader.result.replace(/^data:.*?(base64,|$)/, '') : '',
      );
    reader.onerror = () => reject(new Error('A folder, or a file that has moved, cannot be read.'));
    reader.readAsDataURL(blob);
  });
}

export function blobOf(base64: string, type: string): Blob {
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
}

/** Offers a file for saving. `content` is a blob or a data URL. */
export function saveFile(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.download = name.replaceAll(/[\\/:*?"<>|]/g, ' ');
  link.href = typeof content === 'string' ? content : URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
