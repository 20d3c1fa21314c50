import { signal } from '@preact/signals';
import type { Diagnostic } from '@scope/mmd-three';

export interface Notice {
  tone: 'error' | 'warning';
  title: string;
  details: readonly Diagnostic[];
}

/** What went wrong, newest first. Each stays until it is dismissed, or until the next files are opened. */
export const notices = signal<readonly Notice[]>([]);

function notify(notice: Notice): void {
  notices.value = [notice, ...notices.peek().filter(({ title }) => title !== notice.title)];
}

export function warn(title: string, details: readonly Diagnostic[]): void {
  if (details.length > 0) notify({ tone: 'warning', title, details: [...details] });
}

/** The library's errors name their own cure, so the message is shown as it is. */
export function fail(title: string, error: unknown): void {
  const { name, code, message = String(error) } = Object(error);
  if (name === 'AbortError') return;
  notify({ tone: 'error', title, details: [{ code: typeof code === 'string' ? code : '', message }] });
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
