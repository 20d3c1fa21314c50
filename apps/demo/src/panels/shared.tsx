import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { selectedActor } from '../cast/cast.ts';
import { type ExhibitName, exhibit } from '../exhibits/exhibit.ts';
import { closeExhibit, openExhibit } from '../exhibits/show.ts';
import { Button } from '../ui/controls.tsx';
import { Section } from '../ui/section.tsx';

export function NoModel() {
  return <Section title="No model" hint="Open an MMD model, or select one under Scene." />;
}

export function ExhibitButton({
  name,
  icon,
  children,
}: {
  name: ExhibitName;
  icon: LucideIcon;
  children: ComponentChildren;
}) {
  const isShown = exhibit.value?.name === name;
  return (
    <Button
      icon={icon}
      pressed={isShown}
      disabled={name !== 'die' && !selectedActor.value}
      onClick={() => (isShown ? closeExhibit() : openExhibit(name))}
    >
      {children}
    </Button>
  );
}

/** A name from a file, with its English one if that says more. */
export function bothNames({ name, englishName }: { name: string; englishName: string }): string {
  return [...new Set([name.trim(), englishName.trim()])].filter(Boolean).join(' · ') || 'Unnamed';
}

/** One option of a `Choice` of cards. */
export function Card({ title, text }: { title: string; text: string }) {
  return (
    <span>
      <strong>{title}</strong> <small>{text}</small>
    </span>
  );
}
