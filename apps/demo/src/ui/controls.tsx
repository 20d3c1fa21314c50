import type { Signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

interface Field<Value> extends Bound<Value> {
  label: string;
  disabled?: boolean;
}

/** Ties a control to a signal: `<Switch {...bind(shown)} />`. */
export function bind<Value>(state: Signal<Value>): Bound<Value> {
  return {
    value: state.value,
    onChange: (value) => {
      state.value = value;
    },
  };
}

interface ButtonProps {
  icon?: LucideIcon;
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
}

export function Button(props: ButtonProps & { primary?: boolean; children: ComponentChildren }) {
  const { icon: Icon, primary, pressed, ...rest } = props;
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} aria-pressed={pressed} {...rest}>
      {Icon && <Icon />}
      <span>{props.children}</span>
    </button>
  );
}

export function IconButton({ icon: Icon, label, pressed, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} aria-pressed={pressed} {...rest}>
      <Icon />
    </button>
  );
}

export function Switch({ label, value, onChange, disabled }: Field<boolean>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface RangeProps extends Field<number> {
  min?: number;
  max?: number;
  step?: number | 'any';
  /** The value in words. */
  text?: string;
}

export function Range({ label, value, onChange, min = 0, max = 1, step = 0.01, text, disabled }: RangeProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      style={{ '--filled': `${(100 * (value - min)) / (max - min || 1)}%` }}
      {...{ min, max, step, value, disabled }}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}

export function Slider(props: RangeProps) {
  return (
    <div class="field slider">
      <span aria-hidden title={props.label}>
        {props.label}
      </span>
      <Range {...props} />
      <span aria-hidden class="number">
        {props.text ?? props.value.toFixed(2)}
      </span>
    </div>
  );
}

interface ChoiceProps<Key extends string> extends Omit<Field<Key>, 'value'> {
  value: Key | null;
  /** The words for each value. */
  options: Readonly<Record<Key, ComponentChildren>>;
}

const entriesOf = <Key extends string>(options: ChoiceProps<Key>['options']) =>
  Object.entries(options) as [Key, ComponentChildren][];

/** Radio buttons, drawn as segments of one bar, as a list of cards, or as swatches. */
export function Choice<Key extends string>(props: ChoiceProps<Key> & { look?: 'segments' | 'cards' | 'swatches' }) {
  const { label, options, value, onChange, disabled, look = 'segments' } = props;
  const name = useId();
  return (
    <fieldset class={`choice ${look}`} aria-label={label} disabled={disabled}>
      {entriesOf(options).map(([key, words]) => (
        <label key={key}>
          <input type="radio" name={name} checked={key === value} onChange={() => onChange(key)} />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** One option of a {@link Choice} of swatches. */
export function Swatch({ name, background }: { name: string; background: string }) {
  return <span class="swatch" role="img" aria-label={name} title={name} style={{ background }} />;
}

export function Select<Key extends string>({ label, options, value, onChange, disabled }: ChoiceProps<Key>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value ?? ''}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Key)}
      >
        {entriesOf(options).map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ColorWell({ label, value, onChange }: Field<string>) {
  return (
    <label class="color-well">
      <input type="color" value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      <span>{label}</span>
    </label>
  );
}

export function Check({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}
