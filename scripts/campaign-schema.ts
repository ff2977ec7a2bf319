/** Writes the campaign file's schema into `docs/schemas/`. A test holds it to the code. */
import { writeFileSync } from 'node:fs';
import { campaignJsonSchema } from '../main/api/campaigns/campaign-files.ts';

const file = new URL('../docs/schemas/campaign.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(campaignJsonSchema(), null, 2)}\n`);
