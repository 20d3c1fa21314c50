import type { Diagnostic } from '@scope/mmd-three';
import { CircleAlert, TriangleAlert, X } from 'lucide-preact';
import { dismiss, notices } from '../notices.ts';
import { progress } from '../tasks.ts';
import { IconButton } from './controls.tsx';

export function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }) {
  return (
    <ul class="diagnostics">
      {diagnostics.map(({ code, message }) => (
        <li key={message}>
          {message} {code && <code>{code}</code>}
          {message.includes('`encoding`') && (
            <p>In the studio, set “ZIP names” under Scene, and open the file again.</p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div key={notice.title} class={`notice floating ${notice.tone}`}>
          {notice.tone === 'error' ? <CircleAlert /> : <TriangleAlert />}
          <strong>{notice.title}</strong>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
          <DiagnosticList diagnostics={notice.details} />
        </div>
      ))}
    </div>
  );
}

export function Progress() {
  if (!progress.value) return null;
  const { label, fraction, cancel } = progress.value;
  return (
    <div class="progress floating">
      <span>{label}</span>
      <progress key={fraction === undefined} aria-label={label} value={fraction} />
      <IconButton icon={X} label="Cancel" onClick={cancel} />
    </div>
  );
}
