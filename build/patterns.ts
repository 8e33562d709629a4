/**
 * Fails the build if one of `patterns` matches none of `texts`. After a file is moved or a library is upgraded, a
 * plugin would otherwise stop doing its work and say nothing.
 */
export function requireMatches(patterns: readonly (RegExp | string)[], texts: Iterable<string>, kind: string): void {
  const all = [...texts];
  const unmatched = patterns.filter(
    (pattern) => !all.some((text) => (typeof pattern === 'string' ? text === pattern : pattern.test(text))),
  );
  if (unmatched.length)
    throw new Error(`No ${kind} matches ${unmatched.join(' or ')}. Mend the pattern, or remove it.`);
}
