// Papa Parse's published types would let the rules use Node and the DOM, so the two functions we use are declared here.
declare module 'papaparse' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: (string | number)[][], config: { newline: string; quotes(value: unknown): boolean }): string;
  };
  export default Papa;
}
