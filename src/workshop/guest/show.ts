const MOST_ITEMS = 12;

/** Writes any value briefly, much as a student would type it. It calls none of the value's own methods. */
export function written(value: unknown, depth = 2): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}...` : value);
  if (typeof value === 'function') return `the function ${value.name}`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const name = Array.isArray(value) || value.constructor === Object ? '' : `${value.constructor?.name} `;
  if (depth === 0) return name.trim() || '...';
  const listed = <T>(items: readonly T[], write: (item: T) => string): string =>
    [...items.slice(0, MOST_ITEMS).map(write), ...(items.length > MOST_ITEMS ? ['...'] : [])].join(', ');
  if (Array.isArray(value)) return `[${listed(value, (item) => written(item, depth - 1))}]`;
  if (value instanceof Map || value instanceof Set) return name + written([...value], depth);
  return `${name}{ ${listed(Object.entries(value), ([key, item]) => `${key}: ${written(item, depth - 1)}`)} }`;
}
