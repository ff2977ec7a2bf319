import { spawn } from 'node:child_process';

/** Asks the system to show a page. The address is printed too, so a failure needs only a hint. */
export function openInBrowser(url: string): void {
  const [program, args] =
    process.platform === 'win32'
      ? ['rundll32', ['url.dll,FileProtocolHandler', url]]
      : [process.platform === 'darwin' ? 'open' : 'xdg-open', [url]];
  const opener = spawn(program, args, { stdio: 'ignore', detached: true });
  opener.on('error', () => console.error('Open that address in your browser.'));
  opener.unref();
}
