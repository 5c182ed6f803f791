// What `build/site.py` puts in front of the service worker.

interface ListedFile {
  source: string;
  size: number;
  hash: string;
  type: string;
}

declare const FILES: Record<string, ListedFile>;
