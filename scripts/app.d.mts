import type { Browser } from '@playwright/test';

export function startApp(): Promise<{ browser: Browser; address: string; stop(): Promise<void> }>;
