/** One notification, ready to go. */
export interface Post {
  url: URL;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/** Posts to hosts that the guard permits, and follows no redirect. */
export interface Sender {
  /** Gives the response's status. */
  post(post: Post): Promise<number>;
  close?(): Promise<void>;
}
