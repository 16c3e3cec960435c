export interface Insertion {
  at: number;
  text: string;
  /** It starts a call of `RECORD_USE`'s function, and belongs to the code that follows. */
  opens?: boolean;
}
