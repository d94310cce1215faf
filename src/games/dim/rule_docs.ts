/** A level of one row between walls, as `levelExample` takes it. */
export function corridor(row: string): string {
  const wall = "#".repeat(row.length);
  return `Dim ${row.length} 3 / ${wall} / ${row} / ${wall}`;
}
