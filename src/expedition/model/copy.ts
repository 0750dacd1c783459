/** Plain data to hand to a caller, who may sort it or add to it without touching what is kept. */
export function copyOf<Data extends object>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
