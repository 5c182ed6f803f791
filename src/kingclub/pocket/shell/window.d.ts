// What `screen.js` and `main.js` put on the shell's window.

interface Window {
  showScreen(name: string): void;
  showLanguage(wanted: readonly (string | null)[]): void;
  pocket: {
    openSocket(url: string): MessagePort;
    restart(): void;
    /** Null unless the browser has offered to install the app. */
    install: (() => void) | null;
  };
}
