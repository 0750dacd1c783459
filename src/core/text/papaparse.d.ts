// The published typings would bring Node's and the DOM's into the rules, so the little that we use is declared here.
declare module 'papaparse' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: (string | number)[][], config: { newline: string; quotes(value: unknown): boolean }): string;
  };
  export default Papa;
}
