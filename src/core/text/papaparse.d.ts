// Declares the two Papa Parse functions that we use. The package's types would let game rules use Node and the DOM.
declare module 'papaparse' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: (string | number)[][], config: { newline: string; quotes(value: unknown): boolean }): string;
  };
  export default Papa;
}
