process.env.STRESS = 'long';
process.argv.push('stress');
await import('./test.mjs');
