import type { Json } from "@hawser/core";
import { type SubmitEvent, useState } from "react";
import { Link } from "wouter";
import { query } from "../address.ts";
import { asText } from "../format.ts";
import { useKeys } from "../keys.ts";
import { Problem } from "../parts/basics.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { useChange, useServer } from "../server.ts";

interface Props {
  runId: string;
  /** The run's answer, which the user may correct. */
  answer: Json | undefined;
}

/** What `text` says in the place of `answer`. The correction of an object is one too, or no output would equal it. */
function corrected(answer: Json | undefined, text: string): Json {
  try {
    return answer === undefined || typeof answer === "string" ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

function Form({
  runId,
  answer,
  onAdded,
  onCancel,
}: Props & { onAdded: (name: string) => void; onCancel: () => void }) {
  const datasets = useServer("datasets", {}).data ?? [];
  const add = useChange("addExample");
  const [typed, setName] = useState<string>();
  const shown = asText(answer, 2);
  const [expected, setExpected] = useState(shown);
  const name = typed ?? datasets.toSorted((a, b) => b.time - a.time)[0]?.name ?? "";
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add.mutate(
      { name: name.trim(), runId, expected: expected === shown ? undefined : corrected(answer, expected) },
      { onSuccess: () => onAdded(name.trim()) },
    );
  }
  return (
    <form onSubmit={submit}>
      <label>
        Dataset
        <input
          required
          list="datasets"
          placeholder="A new name, or one that you have"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <datalist id="datasets">
        {datasets.map((dataset) => (
          <option key={dataset.name} value={dataset.name} />
        ))}
      </datalist>
      <label>
        Expected answer
        <textarea rows={6} value={expected} onChange={({ target }) => setExpected(target.value)} />
      </label>
      <p className="muted small">
        The example takes this run's input. If its answer was wrong, correct it here.
      </p>
      <Problem error={add.error} />
      <div className="actions">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button className="primary">Add</button>
      </div>
    </form>
  );
}

/** The button that makes an example of a run. */
export function AddExample(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const [added, setAdded] = useState<string>();
  const close = () => setOpen(false);
  useKeys({ d: () => setOpen(true) });
  return (
    <>
      {added && (
        <span role="status" className="small">
          Added to <Link href={`/datasets${query({ name: added })}`}>{added}</Link>
        </span>
      )}
      <button title="Add to dataset (d)" onClick={() => setOpen(true)}>
        <Icon name="add" /> Add to dataset
      </button>
      {isOpen && (
        <Dialog title="Add to dataset" onClose={close}>
          <Form {...props} onCancel={close} onAdded={(name) => (setAdded(name), close())} />
        </Dialog>
      )}
    </>
  );
}
