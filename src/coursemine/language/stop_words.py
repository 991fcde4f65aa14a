"""Function words and the filler of speech: words that belong to no subject."""

ENGLISH_STOP_WORDS = frozenset(
    """
    a an the this that these those such some any each every either neither no none all both few
    many much more most less least several other others another own same
    i me my mine myself we us our ours ourselves you your yours yourself he him his himself she
    her hers herself it its itself they them their theirs themselves who whom whose which what
    whatever whichever whoever someone somebody something anyone anybody anything everyone
    everybody everything nobody nothing ones
    am is are was were be been do does did doing done have has had having
    can could may might must shall should will would cannot ought
    i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's
    she'll she'd it's it'll it'd they're they've they'll they'd that's that'll there's here's
    what's who's where's how's let's isn't aren't wasn't weren't don't doesn't didn't haven't
    hasn't hadn't can't couldn't won't wouldn't shouldn't ain't
    and or but nor so yet if then than because although though while whereas whether unless
    since as when whenever where wherever why how however therefore thus hence
    of to in on at by for from with without within into onto upon about above below over under
    between among through throughout during before after until till against across along around
    toward towards via per off out up down beyond despite except versus
    not also too very quite rather just only even still already again ever never always often
    sometimes usually here there now today once else instead perhaps maybe almost somehow anyway
    actually basically really literally obviously certainly probably simply exactly essentially
    okay ok yeah yes yep oh ah uh um er erm hmm mm huh gonna wanna gotta kinda sorta alright
    please thanks etc blah inaudible unintelligible
    """.split()
)

CHINESE_STOP_WORDS = frozenset(
    """
    的 地 得 了 着 过 吗 呢 吧 啊 呀 嘛 哦 嗯 呃 啦 哈 哎 么 之 所 等 等等 的话 来说 而言
    我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 大家 自己 谁 其 其中 其他 其它 各位
    这 那 哪 此 该 每 各 某 这个 那个 哪个 这些 那些 哪些 这种 那种 这样 那样 这么 那么 这里 那里
    这儿 那儿 这边 那边 这是 那是 这时 此时 如此 什么 怎么 怎样 怎么样 如何 为什么 多少 什么样
    一个 一种 一些 一下 一点 一样 一般 一定 一直 一次 两个 三个 几个 每个 各个 某个 整个 各种 某种
    所有 任何 很多 许多 有些 有的 个 些 种
    是 就是 不是 也是 都是 还是 只是 正是 有 没有 没 具有 会 要 能 能够 可以 可能 应该 必须 需要
    在 从 到 对 对于 关于 把 被 让 给 向 往 于 以 为 为了 由 由于 根据 按照 通过 经过 随着 作为
    和 与 及 以及 或 或者 跟 而 而且 并且 但 但是 可是 不过 然而 因为 所以 因此 如果 假如 虽然
    尽管 即使 只要 只有 无论 不管 于是 然后 从而 那么 则 即 比如 比如说 例如 就是说 也就是说
    就 都 也 还 又 再 才 已 已经 将 正在 不 很 非常 更 最 太 只 却 便 当然 其实 实际上 事实上
    首先 其次 最后 接下来 下面 上面 前面 后面 里面 里边 刚才 现在 今天 时候 之后 之前 以后 以前
    之间 当中 同时 另外 同样 来 去 说 看 看看 看到 讲 叫 叫做 叫作 称为 称作 称之为 所谓 进行
    """.split()
)
