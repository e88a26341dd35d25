import type { ChangedFile } from '../domain/change.js';
import { SIGNALS, type Signal } from '../domain/manifest.js';

// Text about locks or passwords, and tests of them, are not the thing itself.
const PROSE = /\.(?:md|mdx|markdown|rst|adoc|html?|s?css|less|svg|png|jpe?g|gif|ico|pot?|snap)$/i;
const TEST =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|testdata|fixtures|examples?)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$|[a-z]Tests?\.(?:java|kt|cs|swift|php|scala)$/;
const COMMENT = /^(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--)/;
/** Nobody writes a longer line by hand, and the bound keeps every pattern's cost flat. */
const LINE_LENGTH = 300;

/** What a change is about, each signal with the first place that shows it. */
export function signalsOf(files: readonly ChangedFile[]): Map<Signal, string> {
  const found = new Map<Signal, string>();
  for (const file of files) {
    const names = [file.path, file.previousPath ?? file.path].filter(isProduct);
    const [name] = names;
    if (name === undefined) continue;
    let lines: string[] | undefined;
    for (const signal of SIGNALS.filter((signal) => !found.has(signal))) {
      for (const sign of SIGNS[signal]) {
        const evidence = sign.line
          ? sign.path.test(name) && inLines(sign, file, (lines ??= changedLines(file)))
          : names.find((path) => sign.path.test(path));
        if (evidence && !found.has(signal)) found.set(signal, evidence);
      }
    }
  }
  return found;
}

// `.github/workflows/e2e-test.yml` runs tests, and is not one.
const isProduct = (path: string) => !PROSE.test(path) && (path.startsWith('.') || !TEST.test(path));

const DOCUMENT = /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS)(\.txt)?$/i;
/** Programs follow these, so they are no less than code. */
const INSTRUCTIONS = /(^|\/)(\.|(AGENTS|CLAUDE|GEMINI|SKILL)\b)|prompt/i;

export const isPlainProse = ({ path, previousPath }: ChangedFile): boolean =>
  [path, previousPath ?? path].every((name) => DOCUMENT.test(name) && !INSTRUCTIONS.test(name));

/** Each with its `+` or `-`, and without its indentation. */
function changedLines({ hunks }: ChangedFile): string[] {
  return hunks
    .flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
    .map((line) => line.charAt(0) + line.slice(1, LINE_LENGTH).trim())
    .filter((line) => !COMMENT.test(line.slice(1)));
}

function inLines({ line, removedOnly }: Sign, file: ChangedFile, lines: string[]): string | null {
  // A line that only moved or was indented again took nothing away.
  const kept = new Set(removedOnly ? lines.filter((text) => text.startsWith('+')) : []);
  for (const marked of lines) {
    const text = marked.slice(1);
    if (removedOnly && (marked.startsWith('+') || kept.has(`+${text}`))) continue;
    const words = line?.exec(text)?.[0];
    if (words) return `${words.replace(/[\s(.<{]+$/, '').slice(0, 60)} in ${file.path}`;
  }
  return null;
}

/** A changed file whose path matches; with `line`, only if one of its changed lines does too. */
interface Sign {
  path: RegExp;
  line?: RegExp;
  /** Only a line that was removed or rewritten counts: adding to an interface breaks nobody. */
  removedOnly?: true;
}

// Each list below is alternatives of a regular expression, with white space between them.
const anyOf = (list: string) => `(?:${list.trim().split(/\s+/).join('|')})`;
const { raw } = String;
const named = (list: string) => new RegExp(`(?:^|/)${anyOf(list)}$`);
const ending = (list: string) => new RegExp(`\\.${anyOf(list)}$`, 'i');
const words = (list: string, flags = '') => new RegExp(`\\b${anyOf(list)}`, flags);

/** A whole word of a path, in snake, kebab or camel case: `auth` but not `author`. */
function pathWord(list: string): RegExp {
  const capitalised = list.replace(/(?<=^|\s)[a-z]/g, (letter) => letter.toUpperCase());
  return new RegExp(`(?:(?<![A-Za-z])${anyOf(list)}|${anyOf(capitalised)})(?![a-z])`);
}

const CODE = ending(`[cm]?[jt]sx? vue svelte py rb go rs java kts? scala groovy cs fs swift mm?
  c h cc cpp cxx hpp php exs? erl dart lua pl sh sql zig`);

const SIGNS: Record<Signal, Sign[]> = {
  auth: [
    {
      path: pathWord(`auth[nz]? authenticat(?:e|ion|or) authori[sz](?:e|ation|er) oauth2? oidc saml
        sso jwt login signin rbac acl permissions? passwords? csrf`),
    },
    {
      path: CODE,
      line: words(
        raw`jwt\.(?:sign|verify|decode|encode|parse) (?:is_?)?authenticated?\( authori[sz]e!?\(
        (?:check|verify|validate|hash|reset)_?password (?:has|check|require)_?(?:permission|role)s?\b
        (?:login|permission)_required is_?(?:admin|superuser|authenticated|authori[sz]ed)\b
        require_?(?:auth|login|admin)\b PreAuthorize\b AllowAnonymous\b csrf_?(?:token|exempt)
        verify_?(?:id_?|access_?)?token\b`,
        'i',
      ),
    },
  ],
  crypto: [
    { path: pathWord('crypto cryptography (?:en|de)crypt(?:ion|or)? ciphers? tls x509 hmac') },
    {
      path: CODE,
      line: words(
        raw`create(?:Cipher|Decipher|Hmac|Sign|Verify)(?:iv)?\( subtle\.(?:en|de)crypt timingSafeEqual
        [bs]crypt\b argon2 pbkdf2 hmac\.(?:new|compare_digest|equal) (?:en|de)crypt\( Fernet\(
        crypto/(?:aes|cipher|rsa|ecdsa|ed25519|hmac|tls|x509|subtle)\b javax\.crypto cryptography\.hazmat
        Cipher\.getInstance Security\.Cryptography OpenSSL:: openssl_(?:en|de)crypt EVP_(?:En|De)crypt
        InsecureSkipVerify rejectUnauthorized danger_accept_invalid_certs CERT_NONE`,
        'i',
      ),
    },
  ],
  concurrency: [
    {
      path: CODE,
      // `async` and `await` alone are in nearly every change, and say nothing.
      line: words(raw`[Mm]utex\b RWMutex\b RwLock\b [Ss]emaphore(?:Slim)?\b Condvar\b WaitGroup\b
        sync\.(?:Once|Map|Cond)\b errgroup\. ^go\s[\w.]+\( make\(chan\b \.R?(?:Lock|Unlock)\(\)
        atomic\.(?:Add|Load|Store|Swap|Compare) Atomic(?:Bool|Int|Long|Ref|Usize|[IU]\d) Atomics\.
        std::(?:j?thread|atomic|lock_guard|unique_lock) pthread_ (?:thread|tokio)::spawn
        threading\. multiprocessing\. asyncio\.(?:gather|create_task|Lock|Queue|TaskGroup)
        (?:Thread|Process)PoolExecutor ExecutorService CompletableFuture Concurrent(?:HashMap|Dictionary)
        ReentrantLock synchronized\s?\( (?:public|private|static)\ssynchronized ^lock\s?\( Interlocked\.
        Task\.(?:Run|WhenAll|WhenAny) Parallel\.For new\s(?:Thread|Worker)\( Thread\.new DispatchQueue
        Dispatchers\. Promise\.(?:all|allSettled|race|any)\( worker_threads SharedArrayBuffer
        FOR\sUPDATE\b select_for_update`),
    },
  ],
  migration: [
    { path: /(?:^|\/)(?:[Mm]igrations?|db\/migrate|db\/changelog|alembic\/versions)\// },
    { path: named(raw`schema\.(?:prisma|rb|sql) structure\.sql V\d[\d._]*__[^/]*\.sql`) },
    { path: /\.sql$/i, line: /\b(?:alter|create|drop) (?:table|(?:unique )?index|type)\b/i },
    { path: CODE, line: /\b(?:ALTER|CREATE|DROP) (?:TABLE|(?:UNIQUE )?INDEX)\b/ },
  ],
  ci: [
    { path: /^\.(?:github\/(?:workflows|actions)|circleci|buildkite|woodpecker|ci)\// },
    {
      path: named(raw`action\.ya?ml \.gitlab-ci\.yml \.travis\.yml \.drone\.yml Jenkinsfile
        (?:azure|bitbucket)-pipelines\.ya?ml cloudbuild\.ya?ml \.?appveyor\.yml`),
    },
  ],
  dependency: [
    {
      path: named(raw`go\.mod requirements[\w.-]{0,40}\.(?:txt|in) Pipfile Gemfile Podfile \.gitmodules
        libs\.versions\.toml Directory\.Packages\.props packages\.config vcpkg\.json conanfile\.\w+`),
    },
    // These hold much else, such as the package's own version.
    {
      path: named(raw`package\.json composer\.json deno\.jsonc?`),
      line: /^"(?!version"|node"|npm")[^"]+"(?=: ?"(?:[~^<>=*]|v?\d+\.|latest"|(?:npm|jsr|git\S*|file|workspace):))/,
    },
    {
      path: named(raw`Cargo\.toml pyproject\.toml setup\.(?:py|cfg) pubspec\.yaml`),
      line: /^(?![\w-]*version\b|edition\b|requires-python\b)[\w-]+(?=(?: ?= ?"|: )[~^<>=]*\d+\.| ?= ?\{.*\b(?:version|git)\b)|(?<=^|["'])[\w.-]+(?=(?:\[[\w,-]+\])?(?: ?[=~>]=|[<>]) ?\d)/,
    },
    {
      path: named(raw`pom\.xml build\.(?:gradle|gradle\.kts|sbt) mix\.exs Package\.swift
        [^/]*\.(?:[cf]sproj|gemspec)`),
      line: /<(?:dependency>|artifactId>|PackageReference)|^(?:implementation|api|compileOnly|runtimeOnly|classpath)\b|libraryDependencies|add_(?:runtime_)?dependency|\.package\(|^\{:\w+(?=, "[~>=\d])/,
    },
    { path: named(raw`Dockerfile[\w.-]{0,40}`), line: /^FROM \S+/ },
  ],
  'public-api': [
    { path: ending(raw`proto graphqls? thrift avsc wsdl smithy d\.ts pyi`) },
    { path: named(raw`(?:openapi|swagger|asyncapi)[\w.-]{0,40}\.(?:ya?ml|json)`) },
    ...(
      [
        ['[cm]?[jt]sx?', /^export (?:[\w*]+ ){0,3}[\w${*]+|^(?:module\.)?exports\b/],
        ['go', /^(?:func (?:\([^)]*\) )?|type )[A-Z]\w*/],
        ['rs', /^pub (?:async |unsafe )?(?:fn|struct|enum|trait|type|const|mod|use) \w+/],
        ['java cs kt swift php scala', /^(?:public|open) [^=({;]+/],
        ['py', /^(?:async def|def|class) [A-Za-z]\w*|^__all__/],
        ['rb exs?', /^(?:def|class|module|defmodule) [\w.:]+/],
        ['h hpp', /^(?:typedef|struct|class|enum) \w+|^(?!return )\w[\w:<>*& ]*(?=\(.*\);$)/],
      ] as const
    ).map(([endings, line]): Sign => ({ path: ending(endings), line, removedOnly: true })),
    {
      path: CODE,
      line: /\b(?:app|router|api)\.(?:get|post|put|patch|delete|route)\(["'`]\/|@(?:Get|Post|Put|Patch|Delete|Request)Mapping|\.HandleFunc\(/,
      removedOnly: true,
    },
  ],
};
