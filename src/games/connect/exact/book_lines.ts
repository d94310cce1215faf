export const BOOK_LINES: readonly string[] = [];
