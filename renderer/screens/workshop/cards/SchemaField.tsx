import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { blankOf, type FieldSchema, withoutNull, wordsOf } from '../../../../shared/workshop.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import styles from '../Workshop.module.css';
import { type FieldProps, FormContext, recordOf, type Value } from './form.ts';
import { MeshField } from './MeshField.tsx';
import { PlainField } from './PlainField.tsx';
import { WordsField } from './WordsField.tsx';

function isGroup(schema: FieldSchema): boolean {
  return ['object', 'array'].includes(withoutNull(schema)[0].type ?? '');
}

function Group(props: { label: string; onRemove?: () => void; children: ReactNode }): ReactElement {
  const { label, onRemove, children } = props;
  return (
    <fieldset className={styles.group}>
      <legend>
        {label}
        {onRemove && (
          <IconButton icon={Trash2} size="small" label={`Remove ${label}`} onClick={onRemove} />
        )}
      </legend>
      {children}
    </fieldset>
  );
}

/** The fields of an object: the plain ones first, and then the lists and groups. */
export function Fields({ schema, path, value, onChange }: Omit<FieldProps, 'label'>): ReactElement {
  const { house } = use(FormContext);
  const record = recordOf(value);
  const hidden = path.length === 0 ? ['id', 'house'] : ['house'];
  const fields = Object.entries(schema.properties ?? {})
    .filter(([name]) => !hidden.includes(name))
    .sort(([, a], [, b]) => Number(isGroup(a)) - Number(isGroup(b)));
  const isHouse = (name: string): boolean =>
    path.length === 0 && name !== 'name' && (house.includes(name) || house.includes('all'));

  function set(name: string, next: Value): void {
    const { [name]: _old, ...others } = record;
    onChange(next === undefined ? others : { ...record, [name]: next });
  }

  return (
    <div className={styles.fields}>
      {fields.map(([name, field]) => {
        const Control = schema.widget === 'figure' && name === 'mesh' ? MeshField : SchemaField;
        return (
          <Control
            key={name}
            schema={field}
            path={[...path, name]}
            label={`${wordsOf(name)}${isHouse(name) ? ' *' : ''}`}
            value={name in record ? record[name] : field.default}
            optional={!schema.required?.includes(name) && field.default === undefined}
            onChange={(next) => set(name, next)}
          />
        );
      })}
    </div>
  );
}

/** Values by name, such as the changes that an item makes to stats. */
function RecordField({ schema, path, label, value, onChange }: FieldProps): ReactElement {
  const { tables } = use(FormContext);
  const record = recordOf(value);
  const each = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {};
  const keys =
    schema.propertyNames?.enum?.map((key) => ({ value: key, label: wordsOf(key) })) ??
    tables.filter((table) => table.schema.properties?.cost).flatMap(({ entries }) => entries);
  const properties = Object.fromEntries(Object.keys(record).map((key) => [key, each]));
  return (
    <Group label={label}>
      <Fields schema={{ properties }} {...{ path, value, onChange }} />
      <Select
        label={`Add to ${label}`}
        hideLabel
        value=""
        choices={[{ value: '', label: 'Add…' }, ...keys.filter((key) => !(key.value in record))]}
        onChange={(key) => onChange({ ...record, [key]: blankOf(each) })}
      />
    </Group>
  );
}

function ListField({ schema, path, label, value, onChange }: FieldProps): ReactElement {
  const list = Array.isArray(value) ? value : [];
  const { items = {}, minItems = 0, maxItems = Infinity } = schema;
  const rows = list.map((item, index) => {
    const number = `${label.replace(' *', '')} ${index + 1}`;
    const set = (next: Value): void => onChange(list.with(index, next ?? null));
    const remove = list.length > minItems ? () => onChange(list.toSpliced(index, 1)) : undefined;
    return items.properties ? (
      <Group key={index} label={number} onRemove={remove}>
        <Fields schema={items} path={path} value={item} onChange={set} />
      </Group>
    ) : (
      <SchemaField
        key={index}
        schema={items}
        path={path}
        label={number}
        value={item}
        onChange={set}
      />
    );
  });
  return (
    <Group label={label}>
      <div className={styles.fields}>{rows}</div>
      {list.length < maxItems && (
        <Button
          icon={Plus}
          size="small"
          onClick={() => onChange([...list, list.at(-1) ?? blankOf(items)])}
        >
          Add to {label.replace(' *', '').toLowerCase()}
        </Button>
      )}
    </Group>
  );
}

/** The control for one field, chosen by its schema. */
function SchemaField({ optional, ...given }: FieldProps & { optional?: boolean }): ReactElement {
  const [schema, nullable] = withoutNull(given.schema);
  const props = { ...given, schema };
  const { label, value, onChange } = props;
  const empty = nullable || optional ? { value: nullable ? null : undefined } : undefined;
  if (schema.type === 'array') {
    return schema.items?.type === 'string' ? <WordsField {...props} /> : <ListField {...props} />;
  }
  if (schema.type !== 'object') return <PlainField {...props} empty={empty} />;
  if (empty && (value === undefined || value === null)) {
    return (
      <div className={styles.across}>
        <Button icon={Plus} size="small" onClick={() => onChange(blankOf(schema))}>
          Add {label.replace(' *', '').toLowerCase()}
        </Button>
      </div>
    );
  }
  if (!schema.properties) return <RecordField {...props} />;
  return (
    <Group label={label} onRemove={empty && (() => onChange(empty.value))}>
      <Fields {...props} />
    </Group>
  );
}
