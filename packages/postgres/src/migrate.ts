import { format1 } from "./formats/format-1.ts";

/** The SQL that leads to each format from the one before. Add to it; never change a step. */
const MIGRATIONS = [format1];

type Query = <Row>(text: string) => Promise<Row[]>;

export class NewerFormatError extends Error {}

/** Brings a schema to the current format. One that is current needs no right to create anything. */
export async function migrate(schemaName: string, query: Query): Promise<void> {
  let format = await storedFormat(schemaName, query);
  if (format < MIGRATIONS.length) {
    await query(script(schemaName));
    format = await storedFormat(schemaName, query);
  }
  if (format > MIGRATIONS.length) {
    throw new NewerFormatError(
      `schema ${schemaName} has format ${format}, and this release reads up to format ${MIGRATIONS.length}. ` +
        "Upgrade the @a2a packages. Nothing was changed.",
    );
  }
}

async function storedFormat(name: string, query: Query): Promise<number> {
  const tables = await query(
    `SELECT FROM pg_tables WHERE schemaname = '${name}' AND tablename = 'a2a_format'`,
  );
  if (tables.length === 0) return 0;
  const [row] = await query<{ version: number }>(`SELECT version FROM "${name}".a2a_format`);
  return row?.version ?? 0;
}

/** One transaction, under a lock that has replicas which start together take turns. */
function script(name: string): string {
  const schema = `"${name}"`;
  const steps = MIGRATIONS.map(
    (step, from) => `
      IF (SELECT version FROM ${schema}.a2a_format) = ${from} THEN
        EXECUTE $step$ ${step(schema)} $step$;
        UPDATE ${schema}.a2a_format SET version = ${from + 1};
      END IF;`,
  );
  return `
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SELECT pg_advisory_xact_lock(hashtextextended('a2a migration ${name}', 0));
    DO $migrate$ BEGIN
      IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '${name}') THEN CREATE SCHEMA ${schema}; END IF;
      IF NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = '${name}' AND tablename = 'a2a_format') THEN
        CREATE TABLE ${schema}.a2a_format (version integer PRIMARY KEY);
        INSERT INTO ${schema}.a2a_format VALUES (0);
      END IF;
      ${steps.join("")}
    END $migrate$`;
}
