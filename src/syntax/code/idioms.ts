/** What a language's grammar does not show: its rules of scope, and what its standard library does. */
export interface Idioms {
  family: "script" | "python" | "go" | "rust" | "java";
  /** Whether a variable ends with its block, rather than with its function. */
  blockScoped: boolean;
  /** Whether a class's members are in scope inside it. */
  implicitSelf?: boolean;
  /** Whether the files of a folder see each other's names. */
  folderScoped?: boolean;
  /** Whether an asynchronous call does nothing until it is awaited. */
  lazyFutures?: boolean;
  /** Whether reading past the end of a list gives nothing, rather than failing. */
  readsPastEnd?: boolean;
  /** Whether an index of -1 means the last item. */
  wrapsIndexes?: boolean;
  /** Whether a function reports failure through its last result. */
  returnsErrors?: boolean;
  /** Whether an unused variable fails to compile. */
  refusesUnused?: boolean;
  /** What joins the parts of an imported path, where an import names one. */
  pathSeparator?: string;
  nothing: string;
  not: string;
  /** What using `nothing` as an object does. */
  nullError: string;
  awaited?(call: string): string;
  // The patterns below are held against the text of a call up to its arguments, such as `re.match`.
  /** Calls that give a promise. */
  asynchronous?: RegExp;
  /** Calls that give `nothing` when they find nothing. */
  nullable?: RegExp;
  /** Calls whose result has to be released. */
  opens?: RegExp;
  /** Calls that always hand their text to a shell. */
  shell?: RegExp;
  /** Calls that read a file or the network, compile or sort. */
  costly: RegExp;
  /** Methods that must not be called on a collection while it is being walked. */
  disturbs?: RegExp;
  /** Methods that return a new value and leave their object as it was. */
  pure: RegExp;
  /** A placeholder that only another kind of string fills in, and how to make it that kind. */
  placeholder?: { pattern: RegExp; fill(literal: string): string };
}

const SCRIPT: Idioms = {
  family: "script",
  readsPastEnd: true,
  blockScoped: true,
  nothing: "null or undefined",
  not: "!",
  nullError: "throws TypeError",
  awaited: (call) => `await ${call}`,
  asynchronous: /^fetch$|\bpromises\.(?!watch|glob)\w+$/,
  nullable: /\.(?:match|find|findLast)$|(?:\/[a-z]*|[A-Z_]{2,}|[Pp]attern|[Rr]egexp?)\.exec$/,
  opens: /^(?:fs\w*\.)?(?:promises\.)?(?:open|openSync|opendir)$|[Pp]ool\.(?:connect|acquire|getConnection)$/,
  shell: /^(?:(?:\w+\.)?promisify\()?(?:(?:child_process|childProcess|cp)\.)?exec(?:Sync|Async)?\)?$/,
  costly: /(?:^|\.)(?:readFile|readFileSync|readdir|readdirSync|toSorted|sort)$|^(?:fetch|JSON\.parse)$/,
  disturbs: /\.(?:splice|shift)$|(?:[Hh]eaders|[Ss]earchParams)\.delete$/,
  pure: /\.(?:trim|trimStart|trimEnd|toLowerCase|toUpperCase|replaceAll|padStart|padEnd|concat|slice|substring|filter|toSorted|toFixed)$/,
  placeholder: { pattern: /\$\{(\w+)[\w.]*\}/, fill: (literal) => `\`${literal.slice(1, -1)}\`` },
};

const PYTHON: Idioms = {
  family: "python",
  blockScoped: false,
  wrapsIndexes: true,
  lazyFutures: true,
  nothing: "None",
  not: "not ",
  nullError: "raises AttributeError or TypeError",
  awaited: (call) => `await ${call}`,
  asynchronous: /^asyncio\.(?:sleep|wait|wait_for)$/,
  nullable: /(?:^re|[A-Z_]{2,}|pattern|regex|_re)\.(?:match|search|fullmatch)$|^os\.(?:getenv|environ\.get)$/,
  opens:
    /^(?:(?:io|gzip|tarfile|codecs)\.)?open$|^(?:sqlite3|psycopg2?|pymysql)\.connect$|^socket\.(?:socket|create_connection)$|^zipfile\.ZipFile$|^smtplib\.SMTP(?:_SSL)?$|pool\.(?:getconn|acquire)$|(?:path|file)\.open$/,
  shell: /^os\.(?:system|popen)$|^subprocess\.get(?:status)?output$|create_subprocess_shell$/,
  costly:
    /^(?:sorted|open|json\.loads?|yaml\.safe_load|requests\.get|os\.listdir|glob\.glob)$|\.read_(?:text|bytes|csv)$/,
  disturbs: /\.(?:remove|pop|discard|insert|add)$/,
  pure: /\.(?:strip|lstrip|rstrip|lower|upper|casefold|removeprefix|removesuffix)$|^sorted$/,
  placeholder: { pattern: /(?<![{$\\])\{([a-z_]\w*)[\w.]*(?:![rs]|:[^{}\s]+)?\}/, fill: (literal) => `f${literal}` },
};

const GO: Idioms = {
  family: "go",
  blockScoped: true,
  folderScoped: true,
  returnsErrors: true,
  refusesUnused: true,
  nothing: "nil",
  not: "!",
  nullError: "panics",
  nullable: /\.Find(?:String)?Submatch$/,
  opens:
    /^os\.(?:Open|OpenFile|Create|CreateTemp)$|^http\.(?:Get|Post|PostForm|Head)$|[Cc]lient\.(?:Do|Get|Post)$|^net\.(?:Dial\w*|Listen)$|(?:[Dd][Bb]|tx|conn|pool)\.Query(?:Context)?$|^time\.NewTicker$|^(?:zip\.OpenReader|gzip\.NewWriter)$/,
  costly:
    /^(?:os|ioutil)\.Read(?:File|Dir)$|^regexp\.(?:Must)?Compile$|^(?:sort|slices)\.(?:S\w+|Ints|Float64s)$|^time\.LoadLocation$|^template\.Parse\w+$|^http\.Get$/,
  pure: /^strings\.(?:Trim\w*|To(?:Lower|Upper)|Replace\w*)$|^(?:fmt\.Errorf|errors\.New)$/,
};

const RUST: Idioms = {
  family: "rust",
  blockScoped: true,
  lazyFutures: true,
  pathSeparator: "::",
  nothing: "None",
  not: "!",
  nullError: "panics",
  awaited: (call) => `${call}.await`,
  costly: /(?:^|::)(?:read_to_string|read_dir)$|^(?:Regex::new|File::open|fs::read)$|\.sort(?:_\w+)?$/,
  pure: /\.(?:trim|trim_start|trim_end|to_lowercase|to_uppercase|saturating_add|saturating_sub)$/,
};

const JAVA: Idioms = {
  family: "java",
  blockScoped: true,
  implicitSelf: true,
  folderScoped: true,
  pathSeparator: ".",
  nothing: "null",
  not: "!",
  nullError: "throws NullPointerException",
  nullable: /^System\.getenv$|\.(?:getParameter|getHeader|listFiles)$/,
  opens:
    /^(?:File(?:InputStream|OutputStream|Reader|Writer)|RandomAccessFile|ZipFile|Socket|ServerSocket)$|^Files\.(?:new(?:Buffered\w+|\w+Stream)|lines|list|walk)$|(?:[Ss]ource|[Pp]ool|[Dd]s|DriverManager)\.getConnection$/,
  shell: /^Runtime\.getRuntime\(\)\.exec$/,
  costly: /^Files\.(?:read\w+|lines)$|^Pattern\.compile$|\.sort(?:ed)?$|^ObjectMapper$/,
  disturbs: /\.(?:remove|add)$/,
  pure: /\.(?:trim|strip|toLowerCase|toUpperCase|substring|concat|(?:plus|minus)(?:Years|Months|Weeks|Days|Hours|Minutes|Seconds)|setScale|subtract|multiply)$/,
};

export const IDIOMS: Readonly<Record<string, Idioms>> = {
  typescript: SCRIPT,
  tsx: SCRIPT,
  javascript: SCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  java: JAVA,
};

export const CODE_LANGUAGES: readonly string[] = Object.keys(IDIOMS);
