import { FolderOpen, Plus } from 'lucide-preact';
import type { TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { openFromEvent } from '../files/pick.ts';
import { Button } from './controls.tsx';

function onPick(event: TargetedEvent<HTMLInputElement>): void {
  openFromEvent(event);
  // So that the same file can be picked again.
  event.currentTarget.value = '';
}

export function OpenButtons() {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  return (
    <div class="open-buttons">
      <Button icon={FolderOpen} onClick={() => folder.current?.click()}>
        Open folder
      </Button>
      <Button primary icon={Plus} onClick={() => files.current?.click()}>
        Open files
      </Button>
      <input ref={files} type="file" hidden multiple onChange={onPick} />
      <input ref={folder} type="file" hidden {...{ webkitdirectory: true }} onChange={onPick} />
    </div>
  );
}
