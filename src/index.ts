// One bundle, three launchers. Each entry is loaded only when it is the one that runs.
export const cli = async () => (await import('./cli/main.js')).main(process.argv.slice(2));
export const action = async () => (await import('./action/main.js')).main(process.env);
export const post = async () => (await import('./action/post.js')).post(process.env);
export const generated = () => import('./schemas.js');
