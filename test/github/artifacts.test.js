import { expect, test } from '@jest/globals';
import Zip from 'adm-zip';
import { setUp } from './setup.js';

test("C5: only a run of the pull request's own branch at that head supplies an artifact", async () => {
  const { github, pull, client } = await setUp();
  const find = async () => client.artifact('reports', await client.pull(1), pull.head);
  await expect(find()).rejects.toThrow('actions: read');
  github.grant({ actions: 'read' });

  const uploadOthers = () => {
    const files = { report: 'not ours' };
    pull.uploadArtifact('reports', files, { head_repository_id: 999 });
    pull.uploadArtifact('reports', files, { head_sha: 'b2'.repeat(20) });
    pull.uploadArtifact('reports', files, { head_branch: 'another' });
    pull.uploadArtifact('reports', files, { expired: true });
    pull.uploadArtifact('other-name', files);
  };
  uploadOthers();
  expect(await find()).toBeNull();

  pull.uploadArtifact('reports', { report: 'first attempt' });
  pull.uploadArtifact('reports', { report: 'second attempt' });
  uploadOthers();
  expect(new Zip(await find()).readAsText('report')).toBe('second attempt');
});
