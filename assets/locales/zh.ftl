# Simplified Chinese, with the same keys as en.ftl.

## Boards

title = 扫雷
level-beginner = 初级
level-beginner-8x8 = 初级 8x8
level-intermediate = 中级
level-expert = 高级
level-evil = 地狱
board-daily = 每日{ $board }
board-dated = { $board } { $date }
board-of-club = 俱乐部 { $date }，{ $board }
board-no-guess = { $board } 无猜
board-logic = { $board }（{ $logic }推理）
board-guesses = { $board }·{ $guesses }
board-safe-start = { $board }（首击仅安全）
board-imported = { $board }（导入）
board-of-player = { $board }，{ $player }
board-shape = { $board }（{ $shape }）
place = 第 { $row } 行第 { $col } 列
list-separator = ，
name-separator = 、
list-and = { $others }和{ $last }
sentence-separator = { "" }
focus-score = { $name } { $figure }
focus-usual = 平时 { $figure }
focus-usual-so-far = 平时到这里 { $figure }
focus-last-drill = 上次练习 { $figure }
focus-did-not-come-up = { $name }：这局没有遇到。
focus-false-start = 训练重点：开局即弃的对局不计入。
focus-note = 训练重点：{ $score }
focus-note-shrunk = 训练重点：{ $score }自开始以来减少了 { $share }。
focus-since = 你从 { $date } 起的训练重点：{ $name }。
focus-replaced = 每种棋盘只有一个重点，它将取代“{ $name }”。
focus-before = 此前：{ $before }。
focus-before-and-since =
    此前：{ $before }；此后 { $count } { $basis ->
        [wins] 场计分胜局
       *[games] 场计分对局
    }：{ $since }。
focus-too-few =
    至少还需要 { $count } { $basis ->
        [wins] 场胜局
       *[games] 局
    }才能看出是否减少；专项练习不计入。
focus-cannot-tell = 教练还看不出这是不是偶然：毛病若减少一半，通常 30 场胜局内就能看出；进步更小则需要更久。
focus-shrunk = 减少了 { $share }，这不是偶然。
focus-not-shrunk = 没有减少。
focus-drills = 你的专项练习成绩：{ $scores }。
focus-offer = 按 { $focus } 把它设为训练重点，之后每局结束都会告诉你进展。
focus-drill = 按 { $drill } 在新棋盘上专项练习。{ $task }
focus-not-yours = 这些对局不是你的。要认领，请按 { $history }，再按 { $claim }。
focus-how = 要把第一项设为重点：minesweeper progress --focus { $options }
focus-no-board = 没有你的对局，无法设定重点；`minesweeper players --mine 名字` 可以认领导入的对局
sitting-title = { $began } 开始的一轮：{ $board }
sitting-empty = “一轮”是指上次休息满一小时之后你玩的对局。现在还没有：先玩一局，或用 --mine 导入你自己的录像。
sitting-none-so-early = 你还没有玩过这么多轮。
sitting-moments = 最值得回看
sitting-feats = 最佳与接近纪录的对局
sitting-all-games = 对局（不含开局即弃）
sitting-lost-at = 完成 { $solved } 的 3BV 时踩雷
sitting-games = 这一轮：{ $count } 局，胜 { $wins } 局
sitting-false-starts = 开局即弃 { $count } 局
sitting-new-best = { $board }新纪录 { $time }
sitting-best = { $board }最快 { $time }
sitting-best-pace = { $board }最佳预估用时 { $time }
sitting-mean-win = 胜局平均用时 { $own }，平时为 { $usual }。
sitting-more = 详见：minesweeper sitting
sitting-how-to-look = 查看某一局：minesweeper review 编号。上一轮：minesweeper sitting --back 1
sitting-move = { $what }，第 { $step } 步
moment-slow = “{ $technique }”太慢
moment-detour = 绕路
moment-wasted = 废操作
moment-pause = 长时间停顿
moment-guess = 多余的猜测
moment-blunder = 失误踩雷
feat-new-best = 新纪录
feat-fastest = 最快的胜局
feat-near-best = 接近纪录
feat-record-pace = 前 { $solved } 有望破纪录
arrival = #{ $number } { $board }，{ $result }，{ $time }。
arrival-false-start = 开局即弃
arrival-budget = { $game }各项秒数：{ $parts }
arrival-best = { $game }新纪录！
arrival-figures = { $game }{ $speed } 3BV/s，效率 { $efficiency }。
arrival-not-yours = 如果你就是 { $player }，请认领这个名字：minesweeper players --mine 名字
arrival-many = 收到 { $count } 个新录像。
arrival-see-sitting = 按 { $key } 查看这一轮。
watch-begun = 正在等待新的录像。按 Ctrl-C 停止。
watch-failed = 无法跟踪录像文件夹：{ $cause }
watch-missing = 录像文件夹 { $path } 不存在，出现后会继续跟踪。
watch-unwatched = 无法监视录像文件夹 { $path }，将改为定时查看：{ $cause }
watch-not-stored = 新录像暂未保存，稍后会重试：{ $cause }
watch-no-folders = 请指定要监视的文件夹，或在配置中设置 replay_folders
import-offer-rule = 这些对局的第一次点击只保证安全，而这里会打开一片区域。教练两种都会用到，但纪录分开计算。要在这里使用相同的规则，请加上 --match-rule 再导入一次。
import-rule-matched = 这里的第一次点击现在也只保证安全，你将与这些纪录比较。
finding-over-time = 随时间的变化：{ $name }
clause-separator = ；
sentence = { $text }。
error-size = 棋盘大小须在 1x1 到 4096x4096 之间。
error-mines = { $size } 的棋盘可放 0 到 { $most } 颗雷。
error-no-guess-size = 无猜棋盘最大为 256x256。
error-no-guess-density = 雷太密，没找到无猜棋盘。请减少雷数，或改玩经典棋盘。
error-no-logic = 在这个大小和雷数下找不到该推理难度的棋盘。请换一种推理难度，或选择标准级别。
error-odd-count = 只有两行或两列时，奇数颗雷总要靠猜。请改用偶数。
error-guesses-size = 公平和严格猜测最大支持 256x256。
error-shape-size = { $shape }棋盘的大小要在 { $least }x{ $least } 到 256x256 之间。

## Playing

mode-open = 翻开
mode-flag = 插旗
practice = 练习
paused = 已暂停
paused-help = 按任意键或点击继续。
dealing = 正在布雷……
welcome = 翻开任意一格，第一格一定安全。第一次玩？按 { $key } 看入门教程。
welcome-wide =
    点击任意格子，或用方向键移过去再按 { $open }。
    第一格总是安全的。第一次玩？按 { $key } 查看入门教程。
first-cell = 翻开任意一格，第一格一定安全。
other-first-click = 你在这个棋盘的 { $wins } 场胜局用的是另一种首击规则，纪录分开计算。想按那种规则玩，请按 { $key } 并更改“首次点击”。
start-first = 这个棋盘要从标记的格子开始。
undo-restart = 误按了重开？按 { $key } 找回上一局。
view = 第 { $rows } 行（共 { $height } 行），第 { $cols } 列（共 { $width } 列）
preview-part = { $size } 棋盘的一部分
nothing-to-undo = 没有可撤销的操作。
after-the-game = 本局结束后才能使用。
aid-after-game = 本局已结束。按 { $key } 复盘，可查看每一步的概率。
confirm-aid = 用了辅助，这一局就算作练习：不计纪录，连胜也会中断。再按一次确认。
confirm-aid-on-daily = 用了辅助，今天的棋盘就不算完成。再按一次确认。
confirm-look = 这一局还没结束。看了它的雷，它就不计成绩，连胜也会中断。再按一次确认。
made-aided = 这会显示一局尚未结束的计分对局的雷。该局现在算作用过辅助：不计成绩，连胜也会中断。
corrected-overtaken = 这一局已在另一个窗口继续，所以在这里只算练习。
corrected-practice = 另一个窗口先玩了这个棋盘，所以这一局只算练习。
corrected-aided = 这个棋盘的雷已在别处显示过，所以这一局现在算作用过辅助。
autoplaying = 求解器正在扫雷。按任意键接手。
from-next-game = 从下一局开始生效。
ruled-safe = 这一步不得不猜，所以保证安全。已保护 { $count } 次。
ruled-mine = 严格规则下，多余的猜测必定是雷。
ruled-luck = 这个局面太复杂，无法判定，这次猜测只能凭运气。
daily-solved = 今天的棋盘已完成，用时 { $time }。已连续 { $days } 天。
daily-waiting = 今天的棋盘，人人相同。你已连续完成 { $days } 天。
daily-streak = 每日棋盘已连续完成 { $days } 天。
daily-puzzle = 每日一题
daily-puzzle-tomorrow = 明天还有新题。题目从周一到周日越来越难。

## Results

result-won = 胜利！
result-lost = 踩雷！
result-unfinished = 未完成。
result-figures = 用时 { $time }，3BV { $bbbv }，3BV/s { $speed }，效率 { $efficiency }。
result-figures-instant = 用时 { $time }，3BV { $bbbv }，效率 { $efficiency }。
result-plain = 你用 { $time } 秒翻开了 { $cells } 个安全格中的 { $opened } 个。
won-plain = 你用 { $time } 秒翻开了所有安全格。
won-first = 你用 { $time } 秒翻开了所有安全格。这就是你要打破的纪录。
won-best = 你用 { $time } 秒翻开了所有安全格，这是你的最快用时！
lost-by-wrong-flag = 有一面旗插错了，所以翻到了雷。
lost-by-blunder = 那是一颗雷，从数字本来可以看出来。
lost-by-guess = 那是一颗雷。其实不用猜：打勾的格子是安全的。
lost-by-luck = 运气不好：从数字看不出来，只能猜。
next-another-kind = 还想玩？按 { $key } 打开菜单，那里有更大的棋盘和闯关。
next-without-help = 不靠帮助获胜，用时才会计入纪录。按 { $key } 再来一局。
next-why = 按 { $key } 看看为什么。
next-again = 按 { $key } 再来一局。
record-first = *** 首次获胜，这就是你的纪录！***
record-time = *** 新纪录：最快用时！***
record-speed = *** 新纪录：最高 3BV/s！***
record-both = *** 新纪录：最快用时和最高 3BV/s！***
record-seen-early = 这个棋盘早已在你的历史记录里，所以算获胜，但用时不计入纪录。
record-low-bbbv = 算获胜，但 3BV 至少要有 { $least }，时间才计入纪录。
record-quick-flags = { $record } 用了快速插旗的对局另计最佳成绩。
share =
    扫雷 { $board }：{ $result }{ $figures }
    来试试：minesweeper --board { $code }
share-copied = 已复制。退出时还会再打印一次，以防终端不支持复制。
share-too-large = 分享码最大支持 256x256。
share-notes = { $board }（{ $notes }）

## Hints

hint-lead = 提示：
hint-first = 第一格一定安全，从这里开始就不错。
hint-none = 这里没有可提示的内容。
nudge = { $nudge }再按 { $key } 查看答案。
nudge-one = 看看高亮的数字。
nudge-two = 比较两个高亮的数字（{ $technique }）。
nudge-compare = 比较高亮的数字。
nudge-group = 把{ $words }个高亮的数字合起来看。
nudge-count = 数一数还剩几颗雷。
nudge-wrong-flag = 高亮处附近有一面旗插错了。
nudge-guess = 没有能确定的格子，只能猜。
nudge-guess-estimate = 附近没有能证明的格子。
hint-guess = 最佳猜测：
hint-wrong-flag = 你在这个安全格上插的旗是错的。
count-word =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { " " }{ $count }{ " " }
    }
colour-blue = 蓝色
colour-orange = 橙色
side-coloured =
    { $colour }的{ $count ->
        [1] { " " }{ $number }{ " " }
       *[other] 数字
    }
side-lettered =
    { $count ->
        [1] 数字 { $number }{ $letter }{ " " }
       *[other] 标着 { $letter } 的数字
    }
number-at = 数字 { $number }（{ $place }）
cells-coloured = { $colour }的{ $words }格
cells-lettered = 标着 { $letter } 的{ $words }格
cells-at = 这{ $words }格（{ $places }）
shared-striped = 条纹格 { $stripes }{ " " }
shared-lettered = 标着 { $letter } 的格子
shared-by-ear = 两边共用的格子
supposed-coloured = 紫色格
supposed-lettered = 标着 { $letter } 的格子
step-only = 依据“{ $technique }”：
step-of = 第 { $number }/{ $count } 步，“{ $technique }”：
step-groundwork = 先看容易的雷：这些数字各自需要几颗雷，周围就正好有几格未翻开，所以那些格子都是雷。
step-groundwork-count = 先把单靠数字就能确定的格子标出来。这些雷要从剩余雷数里扣掉。
step-unproved = 在所有符合数字的布局里，标出的格子都是这个结果，但没有找到简短的理由。
step-suppose =
    假设{ $cell }{ $mine ->
        [1] 是雷
       *[other] 不是雷
    }，接着往下推，直到某个数字出现矛盾。
step-supposing =
    假设{ $cell }{ $mine ->
        [1] 是雷
       *[other] 不是雷
    }。
step-goal =
    { $mark } 为什么{ $mine ->
        [1] 是雷
       *[other] 安全
    }。
step-then = 那么，{ $sentence }
step-as-before = 接下来和上一个假设一样，得出同样的格子。
step-but-then = 可这样一来，{ $sentence }
step-refuted =
    假设导致了矛盾，所以不成立。{ $cell }{ $mine ->
        [1] 是雷
       *[other] 是安全的
    }。
step-mines-at =
    { $would ->
        [1] 假设下的雷
       *[other] 雷
    }：{ $places }。
step-safe-at =
    { $would ->
        [1] 假设下的安全格
       *[other] 安全
    }：{ $places }。
link-needs =
    { $side }{ $more ->
        [1] 还差
       *[other] 需要
    }{ $words }颗雷{ $sum }
link-terms = （{ $terms }）
link-sum = { $side }一共需要 { $total } 颗雷。
link-sum-more = 除去已知的雷，{ $side }还差 { $total } 颗。
link-sum-holds = 它们没有共用的格子，所以{ $cells }里正好有{ $words }颗雷。
link-all-mines =
    { $needs }，而它只剩{ $cells }，所以{ $count ->
        [1] 这一格是雷
       *[other] 它们都是雷
    }。
link-all-safe =
    { $side }{ $number ->
        [0] 周围没有雷
       *[other] 的雷已经找齐
    }，所以{ $cells }是安全的。
link-inside = { $needs }，只能在{ $shared }里。
link-forced = { $own }最多放{ $room }颗，所以{ $shared }里至少有{ $words }颗。
link-forced-rest = { $own }是雷，剩下的{ $words }颗就在{ $shared }里。
link-enough =
    这样{ $side }{ $more ->
        [1] 还差
       *[other] 需要
    }的雷就够了{ $sum }，所以{ $cells }是安全的。
link-hold = { $needs }，都在{ $cells }里。
link-allows =
    { $side }只{ $more ->
        [1] 差
       *[other] 需要
    }{ $words }颗{ $sum }，所以{ $shared }里最多有{ $words }颗。
link-mines =
    剩下的{ $words }颗只能在{ $cells }，所以{ $count ->
        [1] 这一格是雷
       *[other] 它们都是雷
    }。
link-too-many = { $side }却有了{ $words }颗雷，太多了。
link-no-room =
    { $needs }，却{ $room ->
        [0] 没有格子可放
       *[other] 只剩{ $words }格可放
    }，矛盾。
link-too-few-cells =
    还剩{ $lacking }颗，却{ $room ->
        [0] 没有格子可放
       *[other] 只有{ $words }格可放
    }，矛盾。
link-count = 除去标出的雷，整个棋盘还剩{ $words }颗雷。
link-count-used = 除去标出的雷，整个棋盘正好只剩{ $words }颗，所以其余未翻开的格子都是安全的。
link-count-rest =
    剩下的{ $words }颗只能在其余的{ $words }格，所以{ $count ->
        [1] 那一格是雷
       *[other] 它们都是雷
    }。
link-count-none = 棋盘上的雷已经全部找到，所以其余的格子都是安全的。
link-count-all = 剩下的雷和没确定的格子一样多，都是 { $count }，所以每一格都是雷。
link-count-passed = 雷数就超过了棋盘的总雷数，矛盾。
link-count-short = 整个棋盘却只剩 { $count } 颗雷，矛盾。
step-list =
    { $more ->
        [0] { $places }
       *[other] { $places }，另有 { $more } 格
    }
step-plain = 第 { $number }/{ $count } 步：
technique-all-mines = 全是雷
technique-all-safe = 其余都安全
technique-1-1 = 1-1 定式
technique-1-2 = 1-2 定式
technique-1-2-1 = 1-2-1 定式
technique-1-2-2-1 = 1-2-2-1 定式
technique-reduction = 化简
technique-hole = 挖洞
technique-corner = 拐角
technique-three-clues = 三数联立
technique-chain = 连锁
technique-mine-count = 数雷
reason-guess = 没有能确定的格子。这格风险最低（{ $risk }），而且{ $why }。
reason-guess-riskier = 没有能确定的格子。这一格的风险是 { $risk }，最安全的格子风险是 { $least }，但还是这一格更好，因为{ $why }。
reason-cannot-lose = 没有能推出的格子，所以按本局规则，这一猜必定安全。
why-endgame = 它的胜率最高：{ $chance }
why-unavoidable = 别处的线索永远帮不上这里
why-progress = 它的数字有 { $chance } 的机会证明别的格子安全
why-sure-progress = 它的数字总能证明别的格子安全
why-prospects = 它对后续推理最有利
why-safest = 没有别的依据可循
estimate = 约 { $figure }（估计值）
odds-lead = 概率：
odds-here = 光标所在格是雷的概率为 { $risk }。
odds-safe = 0%。光标所在格一定安全。
odds-mine = 100%。光标所在格一定是雷。
odds-open = 把光标移到未翻开的格子可看精确值。
odds-key = 百分数是有雷的概率。{ $safe } 安全，{ $mine } 是雷。
odds-key-small = .2 表示有雷的概率约 20%。{ $safe } 安全，{ $mine } 是雷。
odds-key-far = { $key }其余格子：{ $far }。

## Verdicts and review

marked-cell = 标记的格子
forced-plain = 被迫猜雷，风险 { $risk }
forced-pocket = 在封闭区域里被迫猜雷（别处的线索用不上），风险 { $risk }
forced-pair = 被迫二选一（靠数字无法分辨），风险 { $risk }
forced-group = 被迫猜雷，风险 { $risk }：这几格怎么也没法靠数字分辨
wrong-flag = 有一面旗插错了，双击因此翻开了风险 { $risk } 的格子。{ $rest }
wrong-flag-safe = 当时{ $better }肯定安全。
loss-wrong-flag = 失误：{ $what }
loss-best = 运气不好：{ $guess }。当时没有更好的走法。
loss-blunder = 失误：根据数字可以证明那格是雷。
loss-needless = 多余的猜测（风险 { $risk }）：{ $better }一定安全。
loss-forced = { $guess }，但这一格不是最好的选择。最安全的格子风险是 { $least }。
grade-proved = 安全步数
grade-guesses = 猜测
grade-forced = 被迫
grade-needless = 多余
grade-blunder = 失误
comment-first = 第一格，必定安全。
comment-proved = 可以证明（“{ $technique }”），用时 { $seconds } 秒。
comment-forced = { $guess }；最安全的格子风险是 { $least }。求解器会选{ $better }。
comment-forced-best = { $guess }，已是最好的选择。
comment-needless = 多余的猜测，风险 { $risk }：{ $better }是安全的。
comment-blunder = 失误：根据数字可以证明那格是雷。
review-title = 复盘：{ $board }
credit = 玩家 { $player }，{ $date }。
credit-player = 玩家 { $player }。
credit-date = 对局日期 { $date }。
review-ideal-title = 最少点击：{ $board }
review-ideal-open = 翻开（已知所有雷的位置）。
review-ideal-chord = 一次点击翻开多格，插的旗在这里见效。
review-ideal-end = 用 { $count } 次点击扫完。
review-grading = 正在评估每一步……
review-so-far = 目前为止：{ $figures }
review-move = 第 { $number }/{ $count } 步：
by-rival = （{ $name }）{ $text }
review-chord = 第 { $number }/{ $count } 步（双击）：
review-flag = 插旗。
review-unflag = 取消插旗。
review-undo = 撤销。
review-wasted = 废操作。
review-ungraded = 只有 256x256 以内的棋盘才会评估。
review-no-mistake = 那个方向没有失误了。
review-nothing-to-explain = 这里没有可证明的结论。
review-no-pause = 这局没有停顿。
review-no-ideal = 最少点击只支持到 256x256。
review-too-large = 棋盘超过 256x256，不评价每一步，也不计算 ZiNi
review-pause = 停顿 { $seconds } 秒：
review-pause-safe =
    { $count ->
        [1] 有一格是安全的（{ $mark }），依据“{ $technique }”。
       *[other] 有 { $count } 格是安全的。最容易的一格（{ $mark }）依据“{ $technique }”。
    }
review-pause-nothing = 当时没有安全格，只能猜。
review-no-jump = 这一局没有四格以上的远跳。
review-no-wasted = 这一局的每次点击都有效果。
review-jump = 跳了 { $distance } 格，用时 { $seconds } 秒。
review-return = 跳了 { $distance } 格，用时 { $seconds } 秒，回到先前漏掉的格子。

## Figures

label-cleared = 进度
label-best = 最佳
label-best-quick = 最佳（快速插旗）
label-streak = 连胜
label-wins = 胜局
label-hints = 提示
label-had-to-guess = 被迫猜测
label-chord = 双击
label-mistakes = 失误
label-saved-guesses = 受保护猜测
label-bbbv = 3BV
label-speed = 3BV/s
label-efficiency = 效率
label-zini = ZiNi
label-clicks = 点击
label-wasted = 废操作
label-pauses = 最长停顿
label-move = 第 { $number } 步
seconds = { $seconds } 秒
label-played = 局数
label-won = 获胜
label-win-rate = 胜率
win-rate = { $rate }（共完成 { $count } 局）
label-lost-forced = 被迫猜雷而输
label-lost-mistake = 因失误而输
label-aided = 用过辅助
label-abandoned = 中途放弃
label-false-starts = 开局即弃
label-over-time = 随时间变化
label-usual = 平时
label-mean-win = 胜局均时
label-seconds = 秒
label-best-pace = 最佳预估用时
label-best-streak = 最长连胜
label-best-time = 最快用时
label-best-speed = 最高 3BV/s
label-started = 开始时间
label-board = 棋盘
label-result = 结果
label-time = 用时
label-efficiency-short = 效率
label-estimated = 预估
label-stnb = STNB
label-rqp = RQP
label-correctness = 正确率
label-throughput = 吞吐量
label-least = 最少
label-to-win = 获胜需
label-against-best = 比最佳
label-against-median = 比中位数
label-notes = 备注
note-seen-early = 事先看过
note-paused = 暂停过
note-race = 与 { $names } 竞速
note-coop = 与 { $names } 合作
note-quick-flags = 快速插旗
note-practice = 练习
label-median = 中位数
label-to-open = 待翻开
meaning-bbbv = 不插旗时扫完棋盘所需的点击数
meaning-speed = 你每秒完成的 3BV
meaning-efficiency = 已完成的 3BV 与点击数之比
meaning-zini = 插旗时大约所需的点击数
meaning-estimated = 照此速度完成所需的时间
meaning-stnb = 速度评分，越高越好
meaning-rqp = 用时加一秒再除以 3BV/s，越低越好
meaning-correctness = 有效点击所占的比例
meaning-throughput = 每次有效点击完成的 3BV
meaning-path = 鼠标移动的距离，以格宽计
meaning-chord = 一个数字的旗插齐后，一次翻开它周围其余所有格子
meaning-wasted = 对获胜没有帮助的点击：无效点击、插错的旗，以及踩雷的那一下
meaning-least = 已知所有雷的位置时，扫完棋盘所需的最少点击数
meaning-to-win = 同上，用于没有赢下的棋盘
meaning-forced = 没有确定安全的格子时所做的猜测
meaning-needless = 尚有确定安全的格子时所做的猜测
meaning-blunder = 翻开了数字已证明是雷的格子
meaning-median = 最近 20 场胜局用时的中位数
meaning-streak = 连续获胜的局数
meaning-best-quick = 用过快速插旗（按一次就在数字周围插多面旗）的对局中的最快用时。这类对局的纪录分开计算
meaning-trend = 最近 20 场胜局与此前 20 场相比，已按 3BV 折算
meaning-career = 最新的胜局与最早的相比，已按 3BV 折算
meaning-false-starts = 中级或更大的棋盘上，五秒内且完成不到十分之一就结束的对局。教练不考虑它们。
meaning-focus = 你在某种棋盘上着重改进的一个习惯。每局结束会告诉你这一项的表现，“成绩分析”会告诉你有没有改善。针对它的专项练习不计入纪录。
meaning-rating = 你有一半把握解出的谜题难度。做得越多，± 后的数越小
meaning-in-help = 按 { $key } 了解更多
meaning-lead = { $term }：
cause-blunder = 失误踩雷
cause-needless = 多余的猜测
cause-forced = 被迫猜雷
outcome-won = 胜
outcome-place = 第 { $place }/{ $count } 名
outcome-lost = 负
outcome-unfinished = 未完成
stats-empty = 还没有计入纪录的对局。
stats-no-charts = 赢两局后会显示图表。
stats-distribution = 用时分布（秒）
history-empty = 还没有对局。
reading = 正在读取历史……

## The key bar

bar-open = 翻开
bar-move = 移动
bar-flag = 插旗
bar-restart = 重开
bar-new = 新棋盘
bar-hint = 提示
bar-pause = 暂停
bar-undo = 撤销
bar-odds = 概率
bar-flag-mode = 插旗模式
bar-flag-mode-on = 插旗模式：开
bar-review = 复盘
bar-share = 分享
bar-retry = 同一棋盘
bar-mines = 显示雷
bar-menu = 菜单
bar-help = 帮助
bar-reference = 全部按键
bar-quit = 退出
bar-choose = 选择
bar-change = 更改
bar-back = 返回
bar-more = 更多
bar-play = 开始
bar-step = 下一步
bar-step-back = 上一步
bar-mistake = 失误
bar-why = 原因
bar-hide-proof = 收起证明
bar-next-pause = 下个停顿
bar-next-step = 下一步
bar-answer = 答案
bar-do-it = 替我翻开
bar-faster = 加速
bar-slower = 减速
bar-take-over = 接手
bar-history = 历史
bar-race = 比赛
bar-ideal = 最少点击
bar-next-view = 下一页
bar-filter = 下个筛选
bar-board = 棋盘
bar-best = 回放最佳
bar-measure = 指标

## The menu and the settings

menu-back = 返回游戏
menu-this-game = 本局
menu-your-results = 你的成绩
menu-about-boards = 更大更难的棋盘、自定义大小，以及不需要猜的棋盘。
menu-about-learn = 简短的课程、适合你水平的谜题，以及重做你自己的失误。
menu-about-this-game = 对局中可以求助，结束后可以复盘。
menu-about-your-results = 你的最佳成绩、该练什么，以及玩过的每一局。
menu-about-today = 每日棋盘、每日一题和每日一关，天天更新，人人相同。
menu-about-daily = 今天的棋盘，人人相同，无需猜测。
menu-about-evil = 无需猜测，但需要一再深入思考。
menu-about-autoplay = 观看求解器玩这一局。按任意键接手。
menu-about-settings = 主题、语言，以及按键和鼠标的行为。
menu-about-history = 你玩过或导入的每一局，都可以复盘，或与它比赛。
menu-about-review = 重看已结束的对局，每一步都有评价。
menu-about-odds = 查看每个未翻开格子是雷的概率。
menu-about-hint = 先告诉你该看哪里，再一步步说明某格为何安全。
menu-about-undo = 撤销上一步，踩雷的一步也可以。
menu-about-retry = 从头再玩同一棋盘，算作练习。
menu-about-back = 菜单打开时，棋盘被隐藏，计时暂停。
menu-about-custom = 自选宽、高和雷数。
menu-about-expert = 五格中就有一格是雷。多数棋盘总有地方要猜。
menu-about-intermediate = 棋盘够大，用得上 1-1、1-2 等基本定式。
menu-about-beginner-8x8 = 世界排名采用的初级：更小，雷也稍密。
menu-about-beginner = 从这里开始。一局只要一两分钟。
boards-options = 布雷方式
settings-look = 外观
settings-play = 游戏
settings-mouse = 鼠标
menu-level = { $size }，{ $mines } 雷
menu-custom = 自定义棋盘
menu-daily = 每日棋盘
menu-public-daily = 公共每日棋盘
menu-daily-solved = 每日棋盘：已完成
menu-hide-odds = 隐藏概率
custom-width = 宽
custom-height = 高
custom-mines = 雷数
custom-start = 开始
custom-help = 输入数字，或用左右键调整。雷密度：{ $density }。
setting-theme = 主题
setting-language = 语言
setting-cell_size = 格子大小
setting-first_click = 首次点击
setting-no_guess = 无猜棋盘
setting-flag_around_on_right_click = 右键数字插旗
setting-wrap_cursor = 光标环绕
setting-count_down = 数字随插旗递减
setting-autopilot = 自动扫简单格
setting-guesses = 猜测
setting-logic = 推理难度
setting-chord_on_left_click = 左键点数字即双击
setting-question_marks = 问号标记
setting-dim_finished = 淡化已完成的数字
setting-follow_pointer = 光标跟随鼠标
setting-pause_on_focus_loss = 失去焦点时暂停
setting-animation = 动画
setting-hide_clock = 隐藏计时
setting-figures = 进阶数据
setting-show_today = 显示今日战绩
setting-show_clicks = 显示点击数
setting-shape = 形状
setting-light_neighbours = 点亮数字周围的格子
about-theme = 自动即跟随终端的深浅色。你可以在 config.toml 旁添加自己的主题。
about-language = 自动即跟随系统。ASCII 主题始终使用英文。
about-cell_size = 自动即选用放得下的最大尺寸。
about-first_click = 第一格是必定翻开一片，还是仅保证不是雷。
about-no_guess = 只生成单凭推理就能解开的棋盘。
about-flag_around_on_right_click = 若数字周围未翻开的格子全是雷，右键点它即可全部插旗。
about-wrap_cursor = 光标移出一侧边缘后从另一侧回来。
about-count_down = 数字显示周围还差几面旗。
about-autopilot = 自动完成单个数字就能确定的步骤，只把思考留给你。开着它开始的对局算作练习。
about-guesses = 公平：不得不猜时绝不会踩雷。严格：同上，但不必猜却去猜就一定踩雷。
about-logic = 无猜棋盘所需的推理：一个数字（简单）、两个（中等）或更多（困难、地狱）。
about-chord_on_left_click = 点击旗已插齐的数字，会翻开它周围其余的格子。
about-question_marks = 在旗上再按一次插旗，会变成问号。
about-dim_finished = 周围都已翻开或插旗的数字会变淡。
about-follow_pointer = 开启后，按键作用于鼠标所指的格子。
about-pause_on_focus_loss = 切换到别的窗口时隐藏棋盘并停止计时。
about-animation = 连片翻开时的涟漪，以及胜负时的效果。
about-hide_clock = 仍会计时，本局结束后显示。
about-figures = 对局结束后显示 3BV、效率等数据。“自动”从第五场胜局开始显示，或从首次赢下比初级更大的棋盘开始。
about-show_today = 侧栏显示今天的胜局、平均 3BV/s 和最佳预估时间。
about-show_clicks = 对局中，侧栏显示点击数和每秒点击数。
about-shape = 哪些格子算相邻。
about-light_neighbours = 点亮光标处数字的相邻格。方格以外的形状总是点亮。
about-player = 你在房间里和导出的对局上使用的名字。
about-listen = 房间等待朋友连接的地址，例如 "192.168.1.5:2222"。留空即所有 IPv4 地址的 2222 端口。
about-replay_folders = 其他程序保存录像的文件夹，例如 ['~/Arbiter', 'D:\replays']。启动时和游戏打开期间会自动导入新的录像。
config-path = 扫雷从这里读取本文件：{ $path }
config-defaults = 以下是默认值。只需保留你改动的条目。
config-keys = 每个条目为一个操作指定一个或一组按键，取代其默认按键；其他操作若默认使用这些按键，则不再使用。大写字母表示按住 Shift。ctrl-c 始终退出。
choice-true = 开
choice-false = 关
choice-auto = 自动
choice-default = 默认
choice-classic = 经典
choice-light = 浅色
choice-high-contrast = 高对比度
choice-colorblind = 色盲友好
choice-mono = 单色
choice-ascii = ASCII
choice-en = English
choice-zh = 简体中文
choice-small = 小
choice-medium = 中等
choice-large = 大
choice-huge = 特大
choice-opening = 翻开一片
choice-safe = 仅安全
choice-any = 任意
choice-easy = 简单
choice-hard = 困难
choice-evil = 地狱
choice-luck = 凭运气
choice-fair = 公平
choice-strict = 严格
choice-square = 方格
choice-hex = 六边形
choice-torus = 环面
choice-knight = 马步
choice-by-evil = { $choice }（地狱）

## Help

help-mouse-title = 鼠标
help-reference-title = 全部按键和术语
help-mouse =
    左键翻开，右键插旗；中键或左右键同按是双击。点笑脸重开。
    右键用不了？点 [翻开] 可让左键插旗。
help-keys-moving = 移动
help-keys-playing = 操作
help-keys-aids = 辅助
help-keys-games = 开局与终局
help-keys-screens = 界面
help-figures-title = 各项数据的含义
help-arrows = 方向键
help-move = 移动
help-stride = 移动五格
help-edge = 跳到边缘
help-count = 移动指定的格数
action-next = 下一个未完成的格子
action-previous = 上一个未完成的格子
action-open = 翻开格子
action-flag = 插旗或取消
action-chord = 翻开数字周围（双击）
action-flag_mode = 左键插旗模式
action-restart = 重开
action-retry = 重试本局
action-undo = 撤销
action-pause = 暂停
action-hint = 提示
action-hint_back = 讲解退一步
action-odds = 显示概率
action-autoplay = 自动扫雷
action-review = 复盘
action-next_pause = 复盘：下个停顿
action-ideal = 最少点击
action-race = 与这局比赛
action-show_mines = 显示隐藏的雷
action-share = 复制成绩
action-boards = 选择棋盘
action-beginner = 开始初级
action-intermediate = 开始中级
action-expert = 开始高级
action-evil = 开始地狱级
action-menu = 菜单或返回
action-statistics = 成绩分析
action-sitting = 这一轮
action-history = 历史
action-settings = 设置
action-help = 帮助
action-repaint = 重绘屏幕
action-suspend = 挂起
action-quit = 退出

## 每个界面的帮助页。带竖线的行是按键表的一行。

page-title-playing = 玩法
page-playing =
    有些格子下面藏着雷。翻开其余所有格子就赢了。
    数字表示与它相邻（含斜角）的格子里有几颗雷。所以，如果一个 1 只挨着一个未翻开的格子，那就是它的雷。一个数字的雷找齐后，它周围其余的格子都是安全的。
    { $arrows } | 移动
    { $open } | 翻开格子。在旗已插齐的数字上，翻开周围其余格子
    { $flag } | 给雷插旗，作为自己的记号
    { $hint } | 获得带讲解的提示
    { $undo } | 撤销一步
    { $restart } | 开始新的一局
    { $lesson } | 通过简短的课程学习玩法
    { $menu } | 打开菜单：其他棋盘、闯关、和朋友一起玩
    鼠标 | 左键翻开，右键插旗。没有右键时，点棋盘上方的 [翻开] 可让左键插旗
    棋盘上方依次是还没插旗的雷数、用来重开的笑脸和计时。

page-title-after-a-game = 一局结束后
page-after-a-game =
    { $restart } | 玩新的棋盘
    { $retry } | 重试同一棋盘
    { $hint } | 输了的话，看看为什么
    { $undo } | 撤销上一步，踩雷的一步也可以
    { $review } | 复盘，每一步都有点评
    { $drill } | 把这局的失误当作谜题来练
    { $race } | 和自己的这一局比赛
    { $share } | 复制成绩，附带同一棋盘的分享码
    { $export } | 把这局存成文件，让朋友来比
    { $menu } | 打开菜单：其他棋盘、闯关、和朋友一起玩

page-title-menu = 菜单
page-menu =
    菜单打开时，对局会暂停等你。行末的按键不用菜单也能直达，箭头表示还有下一级。
    { $up }, { $down } | 选择一行，并查看说明
    { $open } | 进入。也可以单击
    { $menu } | 返回
    { $quit } | 退出。对局会保留到下次

page-title-racing = 与录像比赛
page-racing =
    在以前某一局的棋盘上比赛，对手就是那一局的录像。领先几秒，是指对手还要几秒才能翻开和你一样多的格子。比赛不计入纪录。
    { $open } | 翻开格子。翻开标记的那格，比赛就开始
    { $flag } | 给雷插旗
    { $restart } | 重新比赛
    { $menu } | 返回

page-title-boards = 选择棋盘
page-boards =
    上面几行用来开始一局。下面几行改变所有棋盘的生成方式，每种棋盘各有自己的纪录。
    普通棋盘有时不得不猜。打开“无猜棋盘”，就总能只靠推理获胜。
    { $up }, { $down } | 选择一行
    { $open } | 玩这个棋盘
    { $left }, { $right } | 更改数值

page-title-settings = 设置
page-settings =
    更改立即生效，并会保存。按键要在配置文件里修改，说明见 `minesweeper config`。
    { $up }, { $down } | 选择一项设置，并查看它的作用
    { $left }, { $right } | 更改它

page-title-progress = 成绩分析
page-progress =
    这里根据你未用辅助的对局，分析你的玩法。“建议”列出让你损失最多的习惯。选一项作为训练重点，练一练，再回来看有没有改善。
    { $left }, { $right } | 切换视图
    { $open } | 查看某个习惯让你损失最多的时刻
    { $flag } | 把它设为重点，或取消
    { $drill } | 在新棋盘上做专项练习
    { $boards } | 查看另一种棋盘

page-title-sitting = 一轮
page-sitting =
    一轮是指上次休息满一小时以来的对局。这一页有其中的最佳成绩、与平时相比时间花在哪里，以及最值得回看的时刻。
    { $up }, { $down } | 选择一局或一个时刻
    { $open } | 回看
    { $left }, { $right } | 查看更早或更晚的一轮

page-title-history = 历史
page-history =
    这里是你玩过或导入的全部对局。要导入其他程序的录像，请运行 `minesweeper import 文件夹`。
    { $open } | 回看选中的对局
    { $race } | 与它比赛
    { $retry } | 重试它的棋盘
    { $export } | 存成文件
    { $next } | 移到下一个筛选条件或排序方式
    { $left }, { $right } | 更改它。也可以直接输入日期或范围
    { $claim } | 认领某局导入对局的玩家名

page-title-review = 复盘
page-review =
    光标停在下一步上，下方的文字说明数字能否证明这一步。在上方的时间轴上，! 是失误，? 是无法避免的猜测，圆点是长时间停顿。
    { $open } | 播放或暂停。上下键调整速度
    { $left }, { $right } | 后退或前进一步
    { $hint } | 讲解这一步，每按一次讲一段
    { $next } | 跳到下一个失误
    { $odds } | 显示每格是雷的概率
    { $statistics } | 查看时间花在哪里
    { $ideal } | 与最少点击对比
    { $retry } | 从这里接手继续玩

page-title-game-report = 时间花在哪里
page-game-report =
    一局的用时分成几部分，加起来正好是总用时。3BV 是不插旗时扫完棋盘所需的点击数。

page-title-least-clicks = 最少点击
page-least-clicks =
    这里挑出你浪费点击最多的几处，把你的点法与已知所有雷时点击最少的点法并排对比。
    { $left }, { $right } | 换一处
    { $open } | 观看用最少点击扫完棋盘
    { $review } | 回看你在这一处的操作

page-title-analysis = 分析棋盘
page-analysis =
    这是用来思考的棋盘。摆出或粘贴一个局面，它会显示能推出的结果和最佳一步。
    0-8 | 设置数字
    { $flag } | 设置已知的雷
    delete | 重新盖上格子
    { $zoom_in } { $zoom_out } | 改变雷数
    { $pencil_mine } { $pencil_safe } | 假设是雷或安全，看能推出什么
    { $erase } | 取消所有假设
    { $hint } | 证明光标所在的格子
    { $next } | 移到最佳一步
    { $undo } | 撤销一次更改
    { $share } | 复制局面

page-title-learning = 学习
page-learning =
    先从课程开始：前五课讲规则，其余讲高手都懂的定式。谜题帮你保持熟练，你自己的失误也会变成谜题再次出现。这期间你的对局会暂停等你。
    { $up }, { $down } | 选择一行，并查看说明
    { $open } | 开始

page-title-lesson = 课程
page-lesson =
    按棋盘下方的文字操作。走错也没关系：会告诉你错在哪里。中途离开，回来时课程还是原样。
    { $arrows } | 移动
    { $open } | 翻开格子，或标为安全。也可以单击
    { $flag } | 给雷插旗。也可以点右键
    { $flag_mode } | 没有右键时，让左键插旗
    { $hint } | 获得这一步的帮助

page-title-puzzle = 谜题
page-puzzle =
    标出数字能证明的格子。棋盘上方是还需标出的格数。蒙对也算答错。
    旗是已知的雷，横线是省略了数字的已翻开格，边缘之外没有格子。
    { $arrows } | 移动。停在数字上，它数的格子会亮起
    { $open } | 标为安全。也可以单击
    { $flag } | 标为雷。也可以点右键
    { $flag_mode } | 让左键标雷
    { $pencil_mine } { $pencil_safe } | 用铅笔记下雷或安全格，不算作答
    { $erase } | 擦掉铅笔标记
    { $hint } | 先提示该看哪里，再按则放弃。冲刺中是跳过

page-title-campaign = 闯关
page-campaign =
    每一关都是线索很少的小棋盘，不计时，也不靠运气。每章引入一个新思路，由该章第一关来教。一章里任意解出六关，就能解锁下一章。
    { $arrows } | 选择一关
    { $open } | 开始

page-title-riddle = 闯关玩法
page-riddle =
    翻开所有安全格。每个数字都是线索。线索证明不了的操作算失误，即使碰巧对了也一样。没有失误也没用提示，才算完美。列表末尾的线索在后面的章节才会出现。
    { $open } | 翻开格子。在线索上按，则处理单凭它就能确定的所有格子
    { $flag } | 标雷
    { $next } | 跳到下一个线索，并点亮它数的格子
    { $hint } | 先点亮关键的线索，再给出证明
    { $pencil_mine } { $pencil_safe } { $erase } | 用铅笔记下雷或安全格；擦掉
    { $undo } { $restart } | 撤销一步；重新开始
    { $export } | 把这一关存成文件，送给朋友
    3 | 数的是相邻格子里的雷
    +3+ | 数的是上下左右各两格里的雷
    (3) | 数的是周围 5x5 里的雷
    - | 安全，不提供信息
    总数 | 在左边是整行的雷数，在上方是整列的，带字母的是该字母区域的

page-title-room = 一起玩
page-room =
    要邀请朋友，把大厅里的那行命令发给对方。对方把它粘贴到终端里即可，不用安装。对方的电脑必须能连到房主的电脑，比如在同一个家庭或办公室网络里。
    至少两人准备好，对局就开始。翻开所有不是雷的格子：数字表示相邻格子里有几颗雷。对局不能暂停，也没有提示。
    { $open } | 表示准备好了。对局中是翻开格子
    { $flag } | 给雷插旗
    { $flag_mode } | 没有右键时，让左键插旗
    { $share } | 房主可复制要发送的那行命令
    { $next } | 自己完成后，观看下一位玩家
    { $review } | 对局结束后复盘
    { $menu } | 前往大厅或返回

page-title-club = 俱乐部
page-club =
    每天有一个棋盘，每位成员只有一次机会。完成者得 1 分，每胜过一位完成者再得 1 分。每周取你得分最高的五天相加。
    开一个房间，就能和在线的人竞速，或一起扫同一个棋盘。
    { $up }, { $down } | 选择一行，并查看说明
    { $open } | 进入
    { $menu } | 逐级返回，直到你的单人游戏和它的菜单
    { $club } | 从单人游戏回到俱乐部

page-title-club-daily = 俱乐部的棋盘
page-club-daily =
    翻开所有不是雷的格子。数字表示相邻格子里有几颗雷，全程不需要猜。
    踩雷会让你冻结一会儿。计时不会停止，看这一页时也一样。
    { $arrows } | 移动
    { $open } | 翻开格子。在旗已插齐的数字上，翻开周围其余格子
    { $flag } | 给雷插旗
    { $flag_mode } | 没有右键时，让左键插旗

## Files

not-saving = 对局不会被保存：{ $why }
saving-again = 对局已恢复保存，没有任何丢失。
not-analysed = 新对局还没有数据：{ $why }
not-read = 未能读取历史：{ $why }
history-locked = 历史文件被别的程序锁定。已保存的对局不会丢失，解锁后即可恢复。
history-locked-daily = 历史记录被另一个程序锁定了。请等它解锁；在此之前，这局每日棋盘只算练习。
history-free = 历史文件已解锁。
history-free-game-back = 历史文件已解锁，已保存的对局回来了。
history-free-game-waits = 历史文件已解锁。本局结束后再次启动，即可继续已保存的对局。
history-damaged = 历史文件已损坏。移走 { $file } 即可重新开始记录。
history-unversioned = 历史文件缺少版本号（从转储恢复后会这样）。修复命令：{ $command }
history-newer = 历史文件来自更新的版本。请升级后再使用 { $file }。
history-full = 磁盘已满（{ $file }）。
history-at-limit = 你的历史记录已达到 { $mib } MiB 的上限。
history-read-only = 历史文件只读或无法打开（{ $file }）。
history-busy = 历史文件被别的程序锁定（{ $file }）。
history-no-folder = 找不到主目录。请设置 XDG_DATA_HOME。
crashed = 游戏的一部分出错了，但你可以继续。原因记在历史文件旁的 failures.log 里。
history-crashed = 游戏的一部分出错了。原因记在历史文件旁的 failures.log 里。
history-other = { $cause }（{ $file }）。
history-game-is-live = 这一局还在进行，仍可计入成绩。
history-unreadable-game = 这一局的数据已损坏，其他对局不受影响。
history-no-such-game = 这一局已经不在了。
config-problem = { $file } 第 { $line } 行：{ $what }
config-problems =
    { $more ->
        [0] { $first }
       *[other] { $first }（另有 { $more } 处，退出时列出）
    }
config-unreadable = 无法读取 { $file }（{ $cause }），已跳过。
config-syntax = 已跳过；条目应写成 name = "value"。
config-repeated = 与前面的条目重复，已跳过。
config-unknown = 未知的名称“{ $found }”，是不是“{ $nearest }”？
config-bad-value = “{ $found }”无效，是不是“{ $nearest }”？
config-key-taken = “{ $key }”已绑定到 { $action }，请换一个键。
config-key-unsendable = 终端无法单独发送“{ $key }”，请换一个键。
config-unsaved = 设置未能保存：{ $cause }

## Line mode

line-welcome = 输入“行 列”翻开格子，“f 行 列”插旗，help 查看帮助，q 退出。
line-help =
    翻开所有不是雷的格子。数字表示相邻格子里的雷数。行和列都从左上角的 1 数起。
    行 列：翻开格子。
    f 行 列：插旗或取消。
    c 行 列：双击，翻开旗已插齐的数字周围其余的格子。
    look 行 列：读出一格及其周围。
    row 行：读出一行。
    next：读出下一个未完成的数字。
    status：还剩多少。
    hint：讲解一步。
    why：讲解上一步或输掉的原因。why 行 列：证明某一格。
    odds 或 odds 行 列：是雷的概率。
    lessons、lesson 编号、puzzle、puzzle 技巧名、puzzle daily：课程和题目。
    riddles、riddle：闯关。
    undo：撤销一步或一次重开。
    mines：无猜棋盘输了之后显示雷。
    r：重开。retry：重试本局。q：退出。
line-mines-left = 剩余雷数：{ $count }
line-start = 这个棋盘要从{ $place }开始。
line-play-again = 再来一局？（y/n）
line-too-long = 这一行超过 4 KiB，已忽略。
line-empty = 输入“行 列”翻开格子，或输入 help。
line-unknown = “{ $line }”不是命令。输入“行 列”翻开格子，或输入 help。
line-unknown-answer = “{ $line }”不是有效的回答。请输入 y、n、undo 或 help。
line-off-board = 超出棋盘：行为 1 到 { $rows }，列为 1 到 { $cols }。
line-confirm-aid = 这会把本局变为练习：不计纪录，连胜中断。再输入一次确认。
line-brought-back = 已找回上一局。
line-mines-hidden = 其余的雷暂不显示：输入 undo 继续，或输入 mines 查看。
line-hint-first = 安全：{ $place }；第一格一定安全。
line-hint-safe = 安全：{ $place }，依据“{ $technique }”。
line-hint-mine = 雷：{ $place }，依据“{ $technique }”。
line-hint-guess = 最佳猜测：{ $place }；{ $reason }
line-hint-more = 输入 hint 听下一步。
line-no-technique = 没有这种技巧。可选：{ $all }。
line-no-lesson = 课程编号是 1 到 { $count }。
line-not-here = JSON 模式不提供课程和题目。
line-odds = { $place }是雷的概率：{ $risk }。
line-odds-open = { $place }已经翻开了。
line-odds-safest = 没有安全格。风险最小的是：
line-ask-why = 输入 why 查看证明。
line-lessons-how = 输入 lesson 加编号开始一课；只输入 lesson 则接着学下一课。
line-tutor-how = 输入 help 查看命令，输入 back 回到对局。
line-tutor-next = 输入 next 继续，why 看解题步骤，back 回到对局。
line-highlighted = 高亮的是：{ $places }。
line-the-move = 应该走{ $places }。
line-puzzle-task = 需要标出 { $count } 格。安全格输入“行 列”，雷输入“f 行 列”。
line-not-covered = 那一格已经翻开或已经标过了。
line-right = 对。还要标 { $count } 格。
line-wrong = 错了，数字证明的结果正好相反。
line-not-proved = 这一格无法确定。雷在这些位置时，每个数字也都说得通：{ $places }。
line-tutor-help =
    行 列：翻开一格；做题时表示这一格安全。
    f 行 列：标雷。
    look 行 列、row 行：读出一格或一行。
    status：再读一遍棋盘和要求。
    hint：先点拨，再给答案。why：解题步骤。
    next：下一题。back：回到对局。q：退出。
line-lesson =
    { $number }. { $title }{ $finished ->
        [1] （已完成）
       *[other] { "" }
    }

## Speech

say-new-game = 新的一局，{ $board }：{ $rows } 行，{ $cols } 列，{ $mines } 颗雷。
say-welcome = 输入行和列翻开格子，输入 next 收听未完成的数字，或输入 help。
say-status = 未插旗的雷：{ $mines }。还要翻开的安全格：{ $safe }。
say-mine = 雷
say-flag = 旗
say-question = 问号
say-covered = 未翻开
say-blank = 空白
say-cell = { $place }是{ $what }
say-opened =
    { $more ->
        [0] 已翻开：{ $cells }。
       *[other] 已翻开：{ $cells }。另有 { $more } 格随之翻开。
    }
say-flagged = 已在{ $place }插旗。剩余雷数：{ $mines }。
say-questioned = 已在{ $place }标上问号。剩余雷数：{ $mines }。
say-unflagged = 已取消{ $place }的旗。剩余雷数：{ $mines }。
say-undone = 已撤销上一步。
say-no-change = 没有变化：{ $cell }。
say-no-chord = 没有翻开：双击要求旗数正好等于数字。{ $surroundings }
say-look = { $place }：{ $what }。
say-flags-near =
    { $count ->
        [0] 周围没有旗。
       *[other] { $count } 面旗：{ $places }。
    }
say-covered-near =
    { $count ->
        [0] 没有未翻开的格子。
       *[other] { $count } 格未翻开：{ $places }。
    }
say-numbers-near =
    { $count ->
        [0] 旁边没有数字。
       *[other] 旁边：{ $numbers }。
    }
say-number-at = { $place }是{ $what }
say-run =
    { $count ->
        [1] 第{ $first }列是{ $what }
       *[other] 第{ $first }到{ $last }列是{ $what }
    }
say-row = 第{ $row }行：{ $runs }。
say-nothing-next = 没有可翻开的格子了。
say-ticked = 已标为安全
say-hidden = 已翻开，数字未给出
say-clue =
    { $place }的 { $number }{ $flags ->
        [0] { "" }
       *[other] （已有 { $flags } 面旗）
    }，挨着这些未翻开的格子：{ $places }。
say-board = 共 { $rows } 行 { $cols } 列。

## Progress

depth-one-clue = 单个数字
depth-two-clues = 两个数字
depth-many-clues = 多个数字
depth-mine-count = 剩余雷数
label-finished = 完成
label-recent = 中位数
label-trend = 近期
label-career = 生涯
label-last-games = 近期胜局
label-a-game = 每局
label-depth = 深度
label-month = 月份
label-technique = 技巧
label-clicks-a-game = 点击中位数
label-lost-to = 输局原因
label-player = 玩家
label-games = 局数
label-from = 起始
label-survival = 存活率
label-path = 轨迹
label-splits = 分段 3BV/s
label-move-number = 第几步
label-cost = 损失
label-today = 今日胜局
label-best-estimate = 最佳预估
label-click-rate = 每秒
label-flags = 插旗
label-opened = 翻开
label-mines-hit = 踩雷
label-matches-won = 胜场
trend-faster = 快 { $share }
trend-slower = 慢 { $share }
trend-unclear = 不明显
tab-trend = 趋势
tab-time = 用时
tab-bests = 最佳
tab-records = 记录
tab-advice = 建议
tab-moves = 操作
tab-months = 按月
tab-boards = 棋盘
tab-learning = 学习
progress-empty =
    成绩分析只统计没用提示和撤销就完成的对局。先玩几局再来看。课程和谜题在“学习”页。
    要导入其他程序的录像，请运行：minesweeper import 文件夹
progress-key = 中位数取最近 20 局胜局。“近期”是与此前 20 局相比，“生涯”是最新与最早的胜局相比，都已按 3BV 折算。
progress-practise = { $heading }：{ $board }
progress-sample = 取自最近 { $count } 局。用时为距上一步的中位数。
progress-flagging = 插旗
progress-no-flags = 不插旗
progress-no-flags-best = 用时（不插旗）
progress-bests = 你的最佳
progress-by-bbbv = 各 3BV 的最佳用时
progress-bbbv = 3BV { $bbbv }
progress-no-wins = 这里还没有胜局。
analysing = 正在分析对局：还剩 { $count } 局……
finding-slow = “{ $technique }”比同样距离的简单一步多花 { $each } 秒。每局遇到 { $often } 次，共 { $cost } 秒。
finding-wasted = 每局有 { $often } 次点击没有效果，耽误了 { $cost } 秒。
finding-detours = 你会跳过已经看得出的格子，之后再折返。每次都先走最近的一步，每局可省 { $cost } 秒。
finding-blunders = 最近 { $games } 局里，有 { $lost } 局输在翻开了可证明的雷。
finding-guesses = 最近 { $games } 局里，有 { $lost } 局输在本可避免的猜测上：先走完安全的格子就不必猜。
finding-risks = 你每局有 { $often } 次猜测本可避免：先走完安全的格子，那一格就能确定。
finding-win-rates = { $cause }改掉这一点，胜率可从 { $now } 升到约 { $without }。
finding-win-rate-at-most = { $cause }改掉这一点，胜率最高可达 { $without }。
finding-share-lost = { $cause }本来能赢的对局因此输掉约 { $share }。
finding-pauses = 你每局有 { $often } 次停顿超出了那一步所需的时间，共 { $cost } 秒。
finding-examples = 损失最大的几处
cost-the-game = 整局
cost-risk = 风险 { $risk }
findings-none = 这些对局里没有突出的弱点。
findings-too-few = 对局太少，还看不出来：还需要 { $count } 局无辅助完成的对局。
findings-too-few-wins = 胜局太少，还看不出时间花在哪里：还需要 { $count } 场未用辅助的胜局。
filter-all-boards = 所有棋盘
filter-all-results = 所有结果
filter-all-players = 所有玩家
filter-yours = 你的
filter-any-bbbv = 任意 3BV
filter-any-flags = 不论插旗
filter-no-flags = 不插旗
filter-with-flags = 插旗
filter-any-date = 任意日期
filter-today = 今天
filter-since = { $date } 起
filter-type-date = 左右键按月切换，也可以输入年、月或日，如 2021-09
filter-type-bbbv = 左右键每次十个，也可以输入范围，如 150-160
source-here = 本地对局
source-imported = 导入
sort-newest = 最新在前
sort-fastest = 最快在前
sort-speed = 按 3BV/s
sort-efficiency = 按效率
sort-oldest = 最早的在前
sort-bbbv = 按 3BV
history-no-match = 没有符合筛选条件的对局。
history-no-match-on-9x9 = 没有符合这些条件的对局。这里的初级是 9x9；Arbiter 的初级请用 --level beginner-8x8。
history-title = 历史记录：{ $count } 局
race-title = 比赛：{ $board }
race-ghost = 对手
race-ready = 对手：{ $name }，{ $time }。翻开标记的格子，比赛就开始。
race-ahead = 领先 { $seconds } 秒
race-behind = 落后 { $seconds } 秒
race-level = 不相上下。
race-out = 对手已出局
race-past = 已超过对手的终点
race-bars = 你 { $you }  对手（{ $time }）{ $ghost }
race-won = 你比对手快了 { $seconds } 秒。
race-lost = 对手快了 { $seconds } 秒。
race-over = 这场比赛输了。

## Lessons

lesson-numbers = 数字的含义
lesson-chords = 插旗与双击
lesson-first-win = 赢下一局
lesson-guessing = 如何猜得好
lesson-clicking = 减少点击
teach-first-cell = 有些格子下面藏着雷，把其余的格子都翻开就赢了。先翻开左上角：{ $open }。
teach-first-flag = 数字表示周围八格里有几颗雷；空白格周围没有雷，所以旁边的格子自动翻开了。高亮的 1 只挨着一个没翻开的格子，那就是它的雷。给它插旗：{ $flag }。
teach-first-safe = 高亮的 1 也挨着这颗雷，所以它周围不会再有别的雷。请翻开它旁边另一个未翻开的格子（斜角也算相邻）。
teach-second-flag = 轮到你了。找一个只挨着一个未翻开格子的 1，给那颗雷插旗。
teach-last-cell = 每个 2 都已挨着两面旗，雷已找齐。请翻开最后一格。
teach-numbers-done = 扫完了。“全是雷”和“其余都安全”这两条规则，能解决大部分局面。
teach-all-mines = 数字周围未翻开的格子数正好等于它时，这些格子都是雷。高亮的 1 是这样，那个 3 也是。把三颗雷都标出来。
teach-all-safe = 数字的雷都找齐之后，它周围其余的格子就是安全的。高亮的 1 已经有旗了。做题时点格子只是打勾，表示安全：给三个格子打勾。
teach-chord-flag = 旗子是给自己的记号，还能解锁一个捷径。请给高亮的 1 周围的雷插旗。
teach-chord = 数字的旗插齐后，一步就能翻开它周围其余的格子：{ $chord }。这叫双击。在高亮的 1 上试试。
teach-chord-again = 再找出另一个旗已插齐、旁边还有未翻开格子的 1，双击它。
teach-chord-last = 再双击一次就能扫完。
teach-chords-done = 不必给每颗雷都插旗。但双击完全相信你的旗，所以只给证明了的雷插旗。
teach-first-win = 学到这里，已经能赢一局了。这个初级棋盘不需要猜，只用刚学的两条规则；十颗雷都插上旗后，其余的格子就都安全。卡住时按 { $hint } 看提示，走错了按 { $undo } 撤销。
teach-one-one = 左边的 1 的雷，在两个数字都挨着的那两格之中。不管是哪一格，它也都是右边的 1 的雷。所以请把右边的 1 的第三格标为安全。
teach-one-two = 两个共用的格子同时挨着 1 和 2，而 1 只允许里面有一颗雷。2 需要两颗，所以它的第三格是雷。2 的另一颗雷在共用的格子里，1 也就满了，所以 1 的第三格安全。把这两格标出来。
teach-one-two-one = 沿着一排未翻开格子的 1-2-1，就是从两头各读一次 1-2。雷正对着两个 1，其余三格安全。请把五格都标出来。
teach-one-two-two-one = 1-2-2-1 同样是从两头各读一次 1-2，只是雷正对着两个 2。其余四格安全。请把六格都标出来。
teach-reduction = 把已知的雷从数字里减掉，看它还差几颗。两个 2 都挨着那面旗，所以各差一颗：这其实是一个 1-1。
teach-hole = 下面的 1 的雷就在上面的 1 的左边或右边。上面的 1 的雷因此找齐，它身后的一整排都安全。
teach-corner = 4 从 1 也挨着的那两格里最多得到一颗雷，还差三颗，所以它其余三格都是雷。和 1-2 一样，1 剩下的那一格因此安全。
teach-three-short = 有时要三个数字一起看。3 从每个 1 的格子里最多得到一颗雷，所以第三颗在角上。于是每个 1 的雷都在共用的格子里。
teach-three-filled = 反过来看。外侧的两个 2 各自只有一格不挨着中间的 2，所以各自至少有一颗雷挨着中间的 2。中间的 2 就此满了，它剩下的那格安全；外侧两个 2 远端的格子都是雷。
teach-chain = 没有定式可用时，挑一格假设它是雷，再顺着每个数字推下去。如果有数字无法满足，这一格就安全。先试左下角那一格，再找出 4 的两颗雷。
teach-count-few = 到了残局，剩余雷数也是线索。两个高亮的数字各需要一颗雷，但只剩一颗，所以它们必须共用这一颗，其余的格子都安全。
teach-count-many = 同样的数字，这次还剩三颗雷。现在必须尽量多放雷。
teach-guess-risk = 只有在什么都证明不了时才去猜，并且先比较风险。3 的八格里有三颗雷，1 的八格里只有一颗。请翻开更安全的那个数字旁的一格。
teach-guess-risk-done = 这样猜最稳妥。对局中按 { $odds } 可以看到精确的概率。
teach-guess-corner = 这个 1 旁边的格子风险是三分之一，远处的格子低得多。其中角上的格子最可能是空白，能翻开一大片。请翻开一个角。
teach-guess-corner-done = 好的猜测既要风险小，猜对之后又要能带来信息。
teach-guess-pair = 最左边的两格里有一颗雷，任何数字都永远分不清它们。等待没有用，所以现在就猜，别等做完其余部分。
teach-guess-pair-done = 这是真正的二选一，课程让你猜中了。想在对局里也这样，{ $fair }。
teach-pays-flag = 高手点得更少。插旗加双击是两次点击，能翻开三格以上才划算。高亮的 1 指出了一颗雷：给它插旗。
teach-pays-chord = 现在高亮的 1 挨着这面旗，还有另外五格。双击它。
teach-pays-done = 两次点击翻开五格。
teach-no-flag = 这里插旗加双击要点两次，却只翻开一格。请只点一次就获胜。
teach-no-flag-done = 对局结束后按 { $ideal }，可以看这个棋盘点击最少的解法。
teach-chain-row = 连锁会牵涉更多数字。左边的 1 和右边的 1 没有共用的格子，所以四个角上共有两颗雷。每个角都挨着上面或下面的 1，而这两个 1 一共只要两颗雷。所以下面那个 1 剩下的一格是安全的。
teach-hex-flag = 这里每一格只挨着六格：同一行两个，上面两个，下面两个。高亮的 1 只挨着一个未翻开的格子，给它插旗。
teach-hex-open = 高亮的 1 也挨着这面旗，但不挨着最下一行那个格子，所以它只剩一格没翻开。翻开那一格。
teach-hex-done = 规则没变，变的只是哪些格子相邻。对局中把光标移到数字上，它统计的格子就会亮起。
teach-torus-flag = 这里每条边都和对面相连，棋盘四周的暗格就是对面那一排。高亮的 1 在右边缘，它的雷在边的另一侧，也就是最左边。给它插旗。
teach-torus-open = 高亮的 1 也挨着这面旗，翻开它剩下的那一格。
teach-torus-done = 环面没有角，也没有边。对局中按 { $centre } 可以转动棋盘，把任意一格转到中间。
teach-knight-flag = 这里的数字统计的是马步能到的格子：一个方向走两格，再横着走一格。高亮的 1 只能跳到一个未翻开的格子，给它插旗。
teach-knight-second = 高亮的 2 能跳到那面旗，还能跳到一个未翻开的格子。给它也插旗。
teach-knight-open = 高亮的 1 能跳到你的第二面旗，翻开它能跳到的另一格。
teach-knight-done = 在这里，紧挨着的格子并不相邻。对局中把光标移到数字上，它统计的格子就会亮起。

## The trainer

action-train = 学习与练习
action-lesson = 课程
action-drill = 练这局的失误
action-claim = 历史：这是我
action-zoom_in = 放大
action-zoom_out = 缩小
action-export = 导出对局
action-next_jump = 复盘：下一次远跳
action-next_wasted = 复盘：下一次废操作
action-pencil_mine = 铅笔：标雷
action-pencil_safe = 铅笔：标安全
action-erase = 擦掉铅笔标记
action-analyse = 分析棋盘
action-centre = 以此处为视图中心
action-play_together = 和朋友一起玩
action-club = 俱乐部
action-remove_guest = 移出玩家
action-more = 查看被截断的文字
menu-today = 每日挑战
menu-mistakes = { $count } 题待练
menu-streak = 连续 { $days } 天
menu-solved = 已答对
menu-missed = 答错了
menu-new = 未做
menu-about-daily-puzzle = 每天一道，人人相同，从周一到周日越来越难。
menu-about-progress = 时间花在哪里、该练什么、进步了多少。
menu-about-sitting = 上次休息以来的对局：最佳成绩、时间花在哪里、哪些值得回看。
menu-about-analysis = 用来思考的棋盘：摆数字、做假设，查看概率和证明。
menu-about-together = 和朋友竞速，或一起扫同一个棋盘。对方只需在终端里粘贴一行命令，不用安装。
trainer-puzzles = 计分谜题
trainer-technique = 单项技巧
trainer-mistakes = 你的失误
trainer-rush = 冲刺
trainer-analysis = 摆一个局面
done-of = { $done }/{ $count }
trainer-rating = 等级分 { $rating }
trainer-due = { $count } 题待练
trainer-best = 最佳 { $score }
trainer-about-lessons = 从数字的含义到最难的定式，每课一两分钟。
trainer-about-puzzles = 取自真实棋盘的局面，难度贴近你的等级分，并偏向你的弱项。
trainer-about-technique = 你在这项技巧上的等级分是 { $rating }：做对 { $solved }，做错 { $missed }。左右键可换一项。
trainer-about-untried = 你还没练过这项技巧。它有单独的等级分，也计入总分。
trainer-about-mistakes = 来自你对局里的失误、多余的猜测和长时间卡壳。做错的题会再次出现。
trainer-about-rush = 三分钟，题目越来越难。每错一题扣十秒。
course-basics = 规则
course-patterns = 定式
course-beyond = 推理之外
course-shapes = 其他形状
lesson-heading = 第 { $number } 课：{ $title }
lesson-puzzle = 第 { $number }/{ $count } 题：
lesson-not-that = { $why }按 { $key } 看答案。
objection-mine = 那是雷，翻开就输了。
objection-safe = 那一格是安全的，不该插旗。
objection-risk = 那一格有 { $risk } 的可能是雷。
objection-chord = 那个数字的旗还没插齐。
objection-other = 这样走没有坏处，但不是要你走的那一步。
lesson-done = 本课完成！
lesson-next = 下一课：{ $title }。
lesson-last = 这是最后一课。接下来做计分谜题，保持手感。
lesson-game-won = 你翻开了所有安全的格子。
lesson-game-lost = 踩到雷了。按 { $key } 撤销这一步。
lesson-colours = 有颜色的格子属于同色的数字。
lesson-colours-shared = 有颜色的格子属于同色的数字，条纹格 { $stripes } 两边共用。
lesson-letters = 带字母的格子属于带同一字母的数字。
lesson-letters-shared = 带字母的格子属于带同一字母的数字，& 两边共用。
lesson-learnt = 这一课学到的：
lesson-course-done = 全部课程完成！
lesson-progress = 已完成 { $done }/{ $count } 课
lesson-slips =
    { $count ->
        [0] 一次都没错。
        [1] 只错了一次。
       *[other] 错了 { $count } 次，再练一遍会记得更牢。
    }
lesson-on-a-real-board = 现在到真实棋盘的一角里找找看。
lesson-hex = 六边形
lesson-torus = 环面
lesson-knight = 马步
puzzle-task = 标出能由数字确定的格子：{ $open } 或左键标安全，{ $flag } 或右键标雷。
puzzle-dashes = 短横线是已翻开但略去了数字的格子。
puzzle-left = 还剩 { $count } 格
puzzle-left-any = 至少还要标 { $count } 格
puzzle-mines-left = 剩余雷数：{ $count }
puzzle-solved = 做对了！
puzzle-was = 这题是“{ $technique }”。
puzzle-missed = 这一格证明不了。
puzzle-wrong = 错了。
puzzle-could-be-mine = 那一格有可能是雷：像这样摆雷，每个数字都说得通。
puzzle-could-be-safe = 那一格有可能不是雷：像这样摆雷，每个数字都说得通。
puzzle-is-mine = 数字可以证明那一格是雷，看步骤就明白了。
puzzle-is-safe = 数字可以证明那一格安全，看步骤就明白了。
puzzle-rated =
    这道题难度 { $rating }。
    你的总等级分：{ $overall }。“{ $technique }”单项：{ $own }。
puzzle-heading = { $title }：等级分 { $rating }
puzzle-analyse-gives-up = 分析棋盘会显示答案，这道题将算作答错。再按一次确认。
puzzle-your-ratings = 你的等级分
puzzle-overall = 总等级分
drill-heading = 失误 { $number }/{ $count }
drill-comes-back = 这道题以后还会出现。
drill-source = { $game }，第 { $step } 步。
drill-game = { $date } 的第 { $number } 局
drill-this-game = 这一局
drill-blunder = 对局中你翻开了{ $cell }，而数字可以证明它是雷。
drill-guess = 对局中你猜了{ $cell }，而这里本来有安全格。
drill-pause = 对局中你停了很久才翻开{ $cell }。
drill-marked-cell = 标着 { $mark } 的格子
drill-some-cell = 一个格子
drills-none = 没有待练的失误。它们来自你完成的对局，玩几局再来看看。
drills-none-in-game = 这局没有可练的失误、多余的猜测或长时间卡壳。
drills-done = 练完了：{ $count } 题中做对 { $solved } 题。
drills-finding = 正在查找失误……
rush-heading = 冲刺  { $clock }  得分 { $score }
rush-intro = 三分钟内尽量多解题。标出每个必定安全或必定是雷的格子。标错一格扣十秒，并立即换下一题。
rush-missed = 答错了，扣十秒。这是正确答案。
rush-score = 答对 { $score } 题，答错 { $missed } 题。
rush-best = 你的最佳：{ $score }。
rush-record = 这是你的最好成绩！
rush-over = 冲刺结束。
rush-hardest = 你答对的最难一题难度是 { $rating }。
rush-best-before = 此前的最好成绩：{ $score }。
bar-safe = 安全
bar-mine = 雷
bar-show = 看答案
bar-next = 继续
bar-next-puzzle = 下一题
bar-give-up = 放弃
bar-try-again = 再试
bar-skip-rush = 跳过（-10 秒）
bar-lessons = 课程
bar-next-cell = 下一格
bar-pencil = 铅笔
bar-steps = 看步骤
bar-lesson = 课程
bar-drill = 练习
bar-progress = 成绩分析
bar-sitting = 这一轮
bar-puzzles = 谜题
bar-drop-focus = 取消重点
bar-focus = 设为重点
bar-start = 开始
bar-again = 再来
bar-missed = 回顾错题
bar-mine-name = 这是我
bar-not-mine = 不是我
bar-examples = 详情
bar-zoom-in = 放大
bar-zoom-out = 缩小
bar-earlier = 往前
bar-later = 往后
bar-games = 当月对局
bar-chart = 当月走势
bar-see-it = 看这一步
bar-export = 导出
bar-next-jump = 下次远跳
bar-next-wasted = 下次废操作
bar-report = 时间分析
bar-next-place = 下一处
bar-watch-least = 看最少点击
bar-watch-own = 看实战
bar-suppose-mine = 假设是雷
bar-suppose-safe = 假设安全
bar-best-move = 最佳一步
bar-copy = 复制
bar-count-up = 数字加一
bar-unsuppose = 取消假设
bar-cover-all = 全部盖上
bar-analyse = 分析
bar-nudge = 点拨
bar-centre = 转到这里
bar-ready = 准备
bar-show-chart = 图表
bar-next-player = 下一位
bar-start-now = 立即开始
bar-not-ready = 取消准备
bar-lobby = 大厅
bar-leave-room = 离开
bar-race-ghost = 与之比赛
bar-watch = 观看
bar-table = 积分榜
bar-own-game = 自己玩
bar-walk-in = 进入
bar-club = 俱乐部
bar-close-room = 关闭房间
bar-copy-invitation = 复制邀请
bar-remove = 移出
bar-read-all = 看全文
progress-budget = 时间花在哪里：最近 { $count } 局胜局的平均
progress-career = 整个生涯：每局胜局的秒数
progress-sum = 三级最好成绩之和：{ $time }
progress-title = 成绩分析：{ $board }
progress-advice = 该练什么
progress-advice-from-games = 该练什么（根据最近 { $count } 局）
progress-advice-from-wins = 该练什么（根据最近 { $count } 场胜局）
progress-a-game = 每局 { $often } 次
progress-by-technique = 各项技巧的每步用时
progress-by-depth = 按所需线索分类
progress-rate-note = 胜率和连胜不计单个导入的录像，因为其中可能只有胜局。
claimed = { $player } 的对局现在算你的了。
unclaimed = { $player } 的对局不再算你的。
solve-proved = 确定安全（ok）：{ $safe } 格。确定是雷（*）：{ $mined } 格。
solve-exact = 百分比是精确的概率。
solve-estimates = 精确计算量太大，百分比是估计值。
solve-guess = 最佳一步（>）：{ $cell }；{ $reason }
solve-safe = 最佳一步（>）：{ $cell }，这一格安全。
solve-done = 没有可以翻开的格子了。
solve-other-shape = 文件里写的形状是 { $shape }，与 --shape 不符
info-too-large = 棋盘超过 256x256，不计算 ZiNi、推理难度和分享码
info-board = { $size }，{ $count } 颗雷
info-start = 起点
info-openings = 空
info-islands = 岛
info-least-clicks = 最少点击
info-logic = 推理难度
info-stalls = 卡点
info-share-code = 分享码
info-date = 日期
info-solved-bbbv = 已完成 3BV
info-clicks = 左键 { $left }，右键 { $right }，双击 { $double }
info-no-zini = ZiNi 只对方格棋盘有定义，这里不计算
printed-mines-left = 剩余雷数
printed-rating = 等级分
printed-safe = 安全
printed-mines = 雷
printed-no-mistake = 这一局没有可以出题的这类失误
simulate-won = { $count } 局胜 { $wins } 局：{ $rate }（95% 置信区间 { $low } 至 { $high }）
simulate-took = 用时 { $seconds } 秒，每秒 { $pace } 局
simulate-seed = { $took }，起始种子 { $seed }
import-imported = 已导入 { $count } 局
import-removed = 已移除 { $count } 局
import-already-there = { $count } 局已存在
import-other-players = { $count } 局是其他玩家的
import-failures = { $count } 个失败
import-failed = 失败：{ $path }：{ $error }
import-more-players = 还有 { $count } 位；`minesweeper players` 可列出全部。
import-see-progress = 用 `minesweeper progress` 查看这些对局的分析。
import-not-a-replay = 这不是录像；可以导入 AVF、RMV、EVF、EVFS 和 RAWVF 文件
import-nothing-opened = 录像里没有翻开过任何格子
import-none-found = 那里没有 AVF、RMV、EVF、EVFS 或 RAWVF 文件
import-none-read = 没有读出任何录像
players-how-to-claim = 如果某个名字是你，用 `minesweeper players --mine 名字` 认领，这些对局就会算作你的。
players-none = 还没有导入过对局。用 `minesweeper import 文件夹` 导入你的录像。
players-no-match = 没有哪位玩家的名字包含“{ $text }”；`minesweeper players` 可列出全部
players-you = 你
players-split = 这些名字现在是不同的玩家，仍然都算作你：{ $names }。如果某个名字不是你的，请用 `minesweeper players --not-mine 名字` 取消认领。
part-clicking = 点击
part-about-clicking = 按就近点击的速度翻开格子
part-travel = 移动
part-about-travel = 距离更远而多花的时间
part-flags = 插旗
part-about-flags = 插对旗子所花的时间
part-wasted = 废操作
part-about-wasted = 无效点击造成的耽误
part-patterns = 定式
part-about-patterns = 较难的一步比简单一步多花的时间
part-pauses = 停顿
part-about-pauses = 以上都解释不了的长时间等待
part-other = 其他
part-about-other = 剩下的时间
part-total = 合计
path-length = { $length } 格
habit-chord = 旗数和这个数字对不上，双击没有效果。
habit-nothing = 那里没有可翻开的格子。先看清，再点。
habit-left = 标出的格子明明安全，你却跳走了。
habit-clean = 扫完这一局，不要有废操作。
habit-close = 先翻开手边的安全格，再去远处。
habit-technique = 扫完棋盘，留意“{ $technique }”。每一次都会计时。
habit-steady = 保持节奏：一时看不出来，就先去别处。
habit-patient = 先翻开所有安全的格子，再去猜。
habit-careful = 每次点击前，先核对格子旁边的数字。
habit-was-technique = 这是“{ $technique }”，比简单的一步多用了 { $time }。
habit-paused = 你在那里停了 { $time }。
habit-guessed = 那是一次风险为 { $risk } 的猜测，先走安全的格子就能确定它。
habit-title = 专项练习：{ $board }
habit-usual = { $name }，你平时的水平：{ $rate }。
habit-not-kept = 这局借助了帮助，成绩不保存。
habit-too-short = 这一局结束得太早，不计成绩。
weakness-technique = “{ $technique }”多用的时间
weakness-detours = 绕路
weakness-wasted = 废操作
weakness-pauses = 长时间停顿
weakness-guesses = 多余的猜测
weakness-blunders = 失误踩雷
a-move = 每步 { $figure }
a-game = 每局 { $figure }
exported = 已保存为 { $file }。朋友可以用 minesweeper race 文件名 和你比赛。
export-failed = 导出失败：{ $cause }
report-budget = 时间花在哪里
report-splits = 每五分之一盘面的 3BV/s
report-jumps = 四格以上的远跳 { $count } 次，其中 { $returns } 次是回头处理漏掉的格子。
report-path = 鼠标共移动了 { $length } 格。
report-survival = 多余的猜测全部猜中的概率是 { $chance }。
lost-opens = 左键
lost-flags = 插旗
lost-chords = 双击
lost-own = 实战：{ $count } 次
lost-least = 最少：{ $count } 次
lost-totals = 本局点击 { $own } 次。事先知道雷的位置，最少要 { $least } 次。
lost-place = 第 { $number }/{ $count } 处，第 { $rows } 行、第 { $cols } 列：多点了 { $lost } 次。
lost-none = 没有多余的点击。
analysis-too-large = 分析棋盘最大 256x256。
analysis-no-reason = 没有找到简短的理由。
analysis-impossible = 没有符合的布局。
analysis-supposing = 如果你的假设成立，
analysis-empty = 输入数字来摆局面，也可以直接粘贴局面。+ 和 - 调整雷数。
analysis-as-left = 这是你上次离开时的局面。按 { $key } 回到最初的样子。
analysis-guess = 没有安全格。{ $mark } 是最好的猜法，按 { $key } 看理由。
analysis-safe = 打勾的格子是安全的。按 { $key } 证明光标所在的格子，或最容易的一格。
analysis-follows = 其余带 ? 的格子随之确定：{ $safe } 格安全，{ $mined } 格是雷。
analysis-broken =
    { $count ->
        [0] 剩余雷数
       *[other] 标出的数字
    }无法满足，按 { $key } 看原因。
analysis-needs-a-terminal = 分析棋盘需要终端；`solve` 可以打印一个局面的推理结果
how-open = 按 { $key }，或者用左键点它
how-flag = 用方向键移过去按 { $key }，或者用右键点它
how-chord = 在数字上按 { $key }，或者点一下数字
how-fair = 在对局中按 { $key }，把“猜测”设为“公平”
how-line-open = 输入它的行号和列号
how-line-flag = 输入 f 加上行号和列号
how-line-chord = 输入 c 加上数字的行号和列号
how-line-fair = 启动时加上 --guesses fair
how-line-centre = 全屏模式里的一个键
rating = { $rating } ±{ $margin }
learnt-numbers = 数字表示它周围有几颗雷。
learnt-all-mines = 未翻开的格子数等于数字时，它们都是雷。
learnt-all-safe = 雷找齐了，其余的格子就安全。
learnt-chords = 旗插齐后，双击数字就能翻开周围其余的格子。
learnt-first-win = 只用两条简单规则就能扫完整个棋盘。更难的棋盘要用到后面的定式。
learnt-1-1 = 一个 1 周围的格子全都挨着另一个 1 时，两者共用一颗雷。所以后者周围其余的格子是安全的。
learnt-1-2 = 1 和 2 并排时，2 那头是雷，1 那头安全。
learnt-1-2-1 = 沿边的 1-2-1，雷在两个 1 的对面。
learnt-1-2-2-1 = 沿边的 1-2-2-1，雷在两个 2 的对面。
learnt-reduction = 把已知的雷从数字里减掉，熟悉的定式就露出来了。
learnt-hole = 洞里数字的雷已由洞口提供，它后面一排就安全。
learnt-corner = 在拐角处，小数字限制了大数字能从共用格里得到几颗雷。
learnt-three-clues = 没有共用格的数字可以相加，再和第三个数字比较。
learnt-chain = 把几个数字相加再比较；或者先假设一格，一直推到出现矛盾。
learnt-mine-count = 到了残局，剩余雷数也是一个可以拿来比较的数字。
learnt-guessing = 不得不猜时才猜，挑风险小的猜，躲不掉的二选一趁早猜。
learnt-clicking = 插旗加双击，能翻开三格以上才划算。
learnt-hex = 六边形的每一格有六个邻格：同一行两个，上下各两个。
learnt-torus = 环面没有边界，从一边出去就从对面回来。
learnt-knight = 马步棋盘上，数字统计的是“日”字对角的格子，紧挨着的格子反而不算。
learning-summary = 等级分 { $rating }。课程完成 { $done }/{ $count }。每日一题答对 { $dailies } 道。
learning-rushes = 冲刺最好成绩：{ $best }。最近几次（从新到旧）：{ $latest }。
learning-over-time = 等级分走势
learning-techniques = 各项技巧，从弱到强
learning-solved = 答对 { $solved }/{ $count }
learning-none = 做计分谜题，每种技巧都会有自己的等级分。按 { $key } 进入训练。
touch-square = 数字表示周围八格里的雷数。
touch-hex = 六边形：数字表示周围六格里的雷数。每隔一行向右错开半格。
touch-torus = 环面：上下、左右的边各自相连，所以每个数字都统计八格。
touch-knight = 马步：数字表示从这一格走一个马步能到的格子里有几颗雷。
room-host = 房主
room-race = 竞速
room-coop = 合作
room-mode = 模式
room-logic = 推理难度
room-address = 地址
room-make-anew = 重新生成
room-invitation = 邀请
room-match = 对局
room-end-match = 结束这一局
room-title = { $mode }：{ $board }
room-watching = 正在观看 { $name }
room-next = 下一局：{ $mode }，{ $board }。
room-players = 玩家：{ $count }
room-you = { $name }（你）
room-ready = 已准备
room-team = 全队
room-is-frozen = 冻结
room-away = 已离开
room-wins = { $count } 胜
room-cells = { $count } 格
room-about-race = 竞速时，每人各自扫同一个棋盘。踩雷要等五秒，再踩等十秒，依此类推。先扫完的人获胜，其他人还有一段时间可以扫完。
room-about-coop = 合作时，大家一起扫一个棋盘，共用三条命。
room-about-invitation = 生成新的邀请命令，旧的随即失效。
room-about-address = 这台电脑有多个地址。如果朋友连不上，请换一个试试。
room-about-logic = 扫完棋盘需要多深的推理。“任意”表示随机。
room-about-level = 棋盘的大小。所有人的棋盘都相同，而且不需要猜。
room-invite = 把这行命令发给同一网络里的朋友，粘贴到终端即可：
room-invite-here = 把这行命令粘贴到另一个终端。它只在这台电脑上有效：
room-first-question = 第一次连接时，对方会被问是否继续。如果显示的是这串代码，就输入 yes：{ $fingerprint }
room-own-mend = 如果连接中断，请输入 reset 恢复终端。
room-mend = 如果对方的连接中断，输入 reset 即可恢复终端。
room-private-line = 掉线后用你的专属命令重连：{ $line }
room-fingerprint = 主机密钥：{ $fingerprint }
room-copied = 已复制（如果终端允许）。
room-new-invitation = 邀请已更换。已在房间里的人不受影响。
room-confirm-invitation = 已发出的邀请将失效。再按一次以继续。
room-guest-is-removed = 已移出房间，但对方仍可再次进入。
room-confirm-close = 这会让客人全部离开。再按一次同一个键确认。
room-name = 你叫什么名字？
room-no-name = 请先输入名字。
room-name-keys = 按 Enter 加入，按 Ctrl-C 离开。
room-needs-two = 至少要两个人才能开始。
room-say-ready = 准备好后按 { $key }。
room-begins-without-you = 对局将在 { $seconds } 秒后开始。按 { $key } 参加。
room-one-is-ready = { $name } 已准备好。你准备好后按 { $key }。
room-waiting-for = 正在等 { $names }。
room-waiting-for-many = 还在等 { $count } 个人。
room-match-goes-on = 对局正在进行，计时不会停。
room-countdown = { $seconds } 秒后开始
room-lives = 生命：{ $lives }
room-no-aids = 对局中没有提示和概率，也不能暂停。
room-frozen = 你踩雷了，还要冻结 { $seconds } 秒。
room-hit = { $name } 踩雷了，还剩 { $lives } 条命。
room-is-away = { $name } 已离开，座位会为其保留。
room-you-hit = 你踩雷了，还剩 { $lives } 条命。
room-overtaken = 别人刚刚改动了那里，所以你这一步没有执行。
room-first-finished = { $name } 已经扫完，你还有 { $seconds } 秒。
room-you-finished = 你用 { $time } 秒扫完了，其他人还有 { $seconds } 秒。
room-came-late = 你正在观战，下一局就可以参加。
room-race-won = { $name } 获胜，用时 { $time } 秒。
room-coop-won = 你们一起扫完了，用时 { $time } 秒。
room-out-of-lives = { $name } 踩了第三颗雷，这一局结束了。
room-unfinished = 这一局结束时还没有扫完。
room-chart = 进度变化
room-result = { $name }：{ $figure }，踩雷 { $mines } 次
room-board-code = 再玩这个棋盘：minesweeper --board { $code }
room-not-invited = 这个邀请不对，或者已经失效。请向房主要正确的邀请命令。
room-full = 房间已满，最多 32 人。
server-too-busy = 服务器太忙，请稍后再试。
room-name-in-use = 这个名字已经有人用了。如果是你的，请用原来的 ssh 密钥或你的专属命令重新进入。
room-removed = 你已被房主移出房间。
room-replaced = 你已从别处重新进入，所以这条连接已关闭。
room-closed = 房主关闭了房间。
room-guest-crashed = 你的画面出错了，但可以重新加入。原因记在房主的 failures.log 里。
room-broken = 房间出了故障，已经关闭。原因记在房主的 failures.log 里。
room-you-closed = 房间已关闭。
club-today = 今天
club-week = 本周
club-yesterday = 昨天
club-last-week = 上周
club-rivals = 交手记录
club-matches = 房间对局
club-top-of = { $heading }：{ $count } 人中的前几名
club-nobody-yet = 还没有人完成。
club-nothing-yet = 这里还没有记录。
club-hits = 踩雷
club-days = 天数
club-points = 积分
club-you-won = 你胜
club-they-won = 对方胜
club-best-first = 玩家（按名次）
club-daily = 今日棋盘
club-clock-runs = 计时中
club-own-game = 自己玩
club-game-waits = 有一局未完
club-open-room = 开一个房间
club-results = 全部成绩
club-membership = 你的通行码和时区
club-rooms = 开着的房间：{ $count }
club-room-playing = 对局中
club-room-of = { $state }，{ $count } 人
club-here = 在线：{ $names }
club-and-more = { $names } 及另外 { $more } 人
club-about-daily = 今天所有成员玩同一个棋盘，每人只有一次机会。无需猜测。踩雷会被冻结一会儿，计时不会暂停。
club-about-running = 你的挑战已经开始，正在计时。请继续。
club-about-finished = 你已完成今天的挑战。现在可以观看任何人的对局，或与它比赛。
club-about-own-game = 这里有完整的游戏：各种棋盘、提示、课程、闯关和教练，历史和设置都归你自己。
club-about-open-room = 和在线的成员竞速或合作。其他人能看到你的房间并直接进入。
club-about-results = 完整的积分榜、你与每位成员的比分，以及最近的房间对局。
club-about-membership = 如何再次登录、更换通行码、设置时区，或下载历史记录。
club-about-room = { $title }，房间里有 { $names }。
club-about-day = 完成者得 1 分，每胜过一位完成者再得 1 分。
club-about-week = 一周从周一到周日，每位成员取得分最高的五天相加。
club-about-rivals = 在房间竞速中，你和对方各有几次先扫完。
club-about-matches = 俱乐部房间里最近的对局。
club-finished = 你用时 { $time } 秒完成，目前在 { $count } 人中排第 { $place }。
club-finish-first = 只有完成了该棋盘的人才能查看。
club-no-aids = 俱乐部棋盘没有提示、概率、撤销或暂停。
club-day-is-over = 那一天已经结束，现在有新的棋盘。
club-cannot-save = 俱乐部暂时无法保存，正在重试。请告知管理员。
club-keep-pass = 请保存这条命令，不要给别人看。其中含有你的通行码：
club-pass-unknown = 把 PASS 换成你的通行码，在哪里都能登录。如果丢失了，请换一个新的：
club-come-back = 在这台电脑上，用你的 ssh 密钥即可：
club-take-home = 把历史记录下载到本机：
club-key-added = 这台电脑的 ssh 密钥也已绑定到你名下：{ $line }
club-zone = 时区
club-which-zone = 哪个大城市和你同一时区？（英文名）
club-zone-keys = 输入城市名，如 Shanghai，或与 UTC 的时差，如 +8。按 Esc 返回。
club-no-such-zone = 没有这个时区。请试试 Shanghai 这样的城市，或 +8、-3:30 这样的时差。
club-new-pass = 更换通行码
club-confirm-pass = 旧的通行码将失效。再按一次以继续。
club-forget-keys = 解绑其他电脑的密钥
club-confirm-keys = 那些电脑将需要通行码才能登录。再按一次以继续。
club-not-known = 无法确认你的成员身份。成员可用加入时的 ssh 密钥以 名字@ 登录，或在任何地方以 通行码@ 登录。要加入，请索取最新的邀请。
club-name-in-use = 这个名字已被使用。如果是你的，请用你的 ssh 密钥或通行码登录。
club-too-many-members = 俱乐部已满：最多 { $most } 名成员。
club-too-many-here = 在线人数已满：最多 { $most } 人同时在线。请稍后再试。
club-too-many-joining = 正在加入的人太多。请稍后再试，或以 邀请码+名字@ 的形式登录。
club-removed = 你已被移出俱乐部。
club-idle = 你已有一小时没有操作，连接已关闭。你的对局已保存。
club-closed = 俱乐部暂时关闭了。你的对局已保存。
club-only-history = 俱乐部只接受 `history` 这一条命令。要玩游戏，请在终端里不带命令登录。
club-history-needs-file = 历史记录是一个文件，请不带 -t 并重定向：ssh … history > history.sqlite
club-history-busy = 你的历史记录正在发送中，请等它结束。
club-invite = 把这一行发给可以加入的人，粘贴到任何终端即可：
club-serving = 位于 { $folder } 的俱乐部已开放。当前日期 { $date }，每日棋盘：{ $board }。
club-member-removed = 已移除 { $name }。其历史记录保留在 { $folder }。
    对方仍可凭邀请再次加入，除非你运行：minesweeper club invite --new --folder "{ $club }"
club-backed-up = 俱乐部已复制到 { $folder }。要恢复，用相同的选项以该文件夹启动即可。
club-keys = 密钥数
club-last-seen = 最近在线
club-joined = 加入时间
club-new-member = { $name } 成为新成员。
club-log-started = { $name } 开始了 { $date } 的棋盘。
club-log-finished = { $name } 用时 { $time } 秒完成了 { $date } 的棋盘。
board-over-limit = 这里的棋盘最大为 { $side }x{ $side }。
menu-about-club = 俱乐部的每日棋盘、积分榜和房间。
room-needs-terminal = 这是扫雷游戏，需要终端。请在终端里运行 ssh，地址后面不要加命令。
room-bad-terminal = 你的终端报告 TERM={ $term }，不能移动光标，所以无法显示游戏。请换一个终端；如果它其实可以，请在 ssh 前加上 TERM=xterm。
room-port-in-use = { $address } 已被别的程序占用。请用 --listen 或配置里的 listen 换一个端口。
room-cannot-listen = 无法监听 { $address }：{ $cause }
room-bad-address = “{ $address }”不是可以监听的地址。请写成 地址:端口，例如 0.0.0.0:2222。
room-bad-key = 无法使用主机密钥 { $path }：{ $cause }
room-joined = { $name } 加入了。
room-left = { $name } 离开了。
room-started = 对局开始：{ $names }。
room-no-folder = 没有可以存放主机密钥的文件夹。请设置 HOME 或 XDG_DATA_HOME。
room-seconds = { $seconds } 秒
whole-text = 全文

## Riddles

menu-campaign = 闯关
menu-about-campaign = 线索很少的小棋盘，不计时，也不靠运气。每章都有新思路。
bar-go-on = 继续
bar-rub-out = 擦掉
bar-mark-lit = 全部标雷
bar-open-lit = 全部翻开
bar-make-move = 照做
bar-save-file = 存为文件
bar-next-clue = 下个线索
step-alone = 理由：
number-of-row = 总数 { $number }（第 { $row } 行）
number-of-column = 总数 { $number }（第 { $col } 列）
number-of-region = 总数 { $number }（区域 { $letter }）
number-of-board = 剩余雷数
riddle-daily = 每日一关
riddle-endless = 无尽关卡
riddle-unnamed = 关卡（{ $logic }）
riddle-number = 这个数字周围有 { $count } 颗雷
riddle-cross = 上下左右各两格内共有 { $count } 颗雷
riddle-wide = 周围 5x5 里有 { $count } 颗雷
riddle-row = 第 { $row } 行有 { $count } 颗雷
riddle-column = 第 { $col } 列有 { $count } 颗雷
riddle-region = 区域 { $letter } 有 { $count } 颗雷
riddle-count = 整个棋盘有 { $count } 颗雷
riddle-clue =
    { $counts }{ $cells ->
        [0] ，这个线索已经用完。
       *[other] ：剩下的 { $cells } 格里有 { $need } 颗。
    }
riddle-nudge = 只需要看亮起的{ $words }个线索。
riddle-nudge-count = 把亮起的 { $count } 个线索和剩余雷数放在一起看。
riddle-nudge-suppose = { $look }假设一格，看看哪里出现矛盾。
riddle-slip = 失误，这一步没有生效。
riddle-could-be-mine = 那格可能是雷：这里显示的雷符合所有线索。
riddle-could-be-safe = 那格可能安全：这里显示的雷符合所有线索。
riddle-not-alone = 单凭这个线索还确定不了什么。
riddle-dash = 横线表示安全，但不显示数字。
riddle-gap = 光标在空缺处：这里没有格子。
riddle-pencil-breaks = 铅笔标记与某个线索矛盾。如果它们都是由第一个标记推出的，那一格就与所标的相反。
riddle-slips = 失误：{ $count }
riddle-perfect = 完美！
riddle-perfect-about = 没有失误，也没用提示。
riddle-solved-about = 失误 { $slips } 次，提示 { $hints } 次。再玩一次，两样都没有就是完美。
riddle-confirm-restart = 再按一次就重新开始这一关。
riddle-saved = 已保存为 { $file }。朋友可以这样玩：minesweeper riddle 文件名
riddle-not-saved = 关卡未能保存：{ $cause }
map-title = 闯关
map-title-with = 闯关：{ $progress }
map-progress = 已解开 { $done }/{ $count }
map-key = { $next } 下一关  { $solved } 已解开  { $perfect } 完美  { $boss } 首领
map-perfect = 完美
map-solved-count = 已解开 { $count }
map-teaches = 一个小关卡，讲解本章的新内容。
map-boss = 本章的首领关。
map-logic = 难度：{ $logic }。
map-about-begun = 进度已保留。
map-about-solved = 已解开，但还不完美。
map-about-daily = 每天一关，人人相同，从周一到周日越来越难。
map-about-endless = 带各种线索的新关卡，想玩多久都行。
map-closed = 再解开“{ $name }”的 { $count } 关，这一章就会解锁。
map-opened = 已解锁新的一章：“{ $name }”。
map-finished = “{ $name }”全部完成！
map-chapter = 第 { $number } 章：{ $name }
map-chapter-done = 本章完成！
map-chapter-perfect = { $count } 关全部解开，其中 { $perfect } 关完美。
map-next-chapter = 下一章：
map-all-done = 全部通关！
map-all-done-about = 地图上还有每日一关和无尽关卡。
line-no-riddle = 没有这一关。输入 riddles 查看列表。
line-riddles-how = 输入 riddle 玩下一关，或输入 riddle 1-2、riddle daily、riddle endless。
line-riddle-how = 输入“行 列”翻开确定安全的格子，“f 行 列”标雷，或输入 help。
line-riddle-next = 输入 next 玩下一关，r 重试这一关，back 回到对局。
line-no-next-riddle = 这一关之后没有别的了。输入 riddles 查看列表。
line-riddle-slip = 失误：这一步无法证明。雷在这些位置也符合所有线索：{ $places }。
line-riddle-nudge = 提示：需要用到{ $clues }。再输入 hint 看证明。
line-only-in-riddles = 这个命令只用于闯关。输入 riddle 开始一关。
line-riddle-help =
    翻开所有安全格。线索证明不了的操作算失误。
    棋盘里 * 是未翻开的格子，前面是它所在区域的字母。- 没有数字。+3+ 统计上下左右各两格，(3) 统计周围的 5x5。
    行 列：翻开格子。用在线索上：处理单凭它就能确定的所有格子。
    f 行 列：标雷。
    pencil mine 行 列、pencil safe 行 列：记下或擦掉铅笔标记。
    clues：读出每个线索和它未翻开的格子。
    look 行 列、row 行、status：读出一格、一行或整个棋盘。
    hint：先说出关键的线索，再给出证明。
    undo：撤销一步。r：重新开始。back：回到对局。q：退出。
say-gap = 没有格子
say-pencilled =
    铅笔记为{ $mine ->
        [1] 雷
       *[other] 安全
    }
say-cross = 十字 { $number }
say-wide = 大范围 { $number }
say-needs = 还差 { $need } 颗雷，在这些格子里：{ $places }。

## The campaign

chapter-one-at-a-time = 逐个击破
idea-one-at-a-time = 这里没有运气：只有数字能证明的操作才算数。数字表示它周围有几颗雷。翻开所有必定安全的格子，需要时可以标雷。
named-first-step = 第一步
named-cushion = 坐垫
named-diamond = 钻石
named-stairs = 台阶
named-cottage = 小屋
named-heart = 爱心
named-mushroom = 蘑菇
named-doughnut = 甜甜圈
named-castle = 城堡

chapter-two-together = 两两比较
idea-two-together = 这里单看一个数字得不出结论。比较两个有共用格子的数字：如果甲必须放在共用格子里的雷，已经凑够了乙的雷数，乙的其余格子就都安全。
named-neighbours = 邻居
named-egg = 鸡蛋
named-bow-tie = 领结
named-cup = 杯子
named-arrow = 箭头
named-bell = 铃铛
named-fish = 小鱼
named-sailboat = 帆船
named-owl = 猫头鹰

chapter-dashes = 横线
idea-dashes = 有些安全格翻开后只有一条横线。横线不提供任何信息，所以要用好手里的数字。
named-hush = 嘘
named-raindrop = 雨滴
named-moon = 月亮
named-kite = 风筝
named-hourglass = 沙漏
named-ghost = 幽灵
named-cloud = 云朵
named-mask = 面具
named-skull = 骷髅

chapter-the-count = 剩余雷数
idea-the-count = 上方的剩余雷数也是线索。如果数字把剩下的雷都用完了，其余的格子就都安全。
named-pocket-money = 零花钱
named-coin = 硬币
named-islands = 群岛
named-purse = 钱包
named-key = 钥匙
named-abacus = 算盘
named-crown = 王冠
named-scales = 天平
named-treasure-chest = 宝箱

chapter-lines = 行与列
idea-lines = 左边的总数是整行的雷数，上方的总数是整列的雷数。用鼠标指向总数，或按 { $next }，就能看到它数的格子。
named-shelf = 书架
named-window = 窗户
named-ladder = 梯子
named-flag = 旗帜
named-bridge = 桥
named-pyramid = 金字塔
named-fir-tree = 冷杉
named-lighthouse = 灯塔
named-skyline = 天际线

chapter-regions = 区域
idea-regions = 字母和颜色相同的格子组成一个区域。棋盘旁边的总数是整个区域里的雷数。
named-two-fields = 两块田
named-tricolour = 三色旗
named-target = 靶子
named-tulip = 郁金香
named-pinwheel = 风车
named-ice-cream = 冰淇淋
named-butterfly = 蝴蝶
named-yin-and-yang = 阴阳
named-stained-glass = 彩色玻璃

chapter-honeycomb = 蜂巢
idea-honeycomb = 这些格子是六边形，所以数字只数周围的六格。把光标移到数字上，这六格就会亮起。
named-cell = 蜂房
named-honey-drop = 蜜滴
named-triangle = 三角
named-grapes = 葡萄
named-wreath = 花环
named-bee = 蜜蜂
named-turtle = 乌龟
named-snowflake = 雪花
named-queen-bee = 蜂后

chapter-crosses = 十字
idea-crosses = 夹在两个加号之间的数字是十字线索。它数的是上下左右各两格里的雷，不含斜角。把光标移上去，这些格子就会亮起。
named-plus = 加号
named-first-aid = 急救
named-compass = 罗盘
named-clover = 四叶草
named-sword = 宝剑
named-anchor = 船锚
named-aeroplane = 飞机
named-crossroads = 十字路口
named-windmill = 风车磨坊

chapter-far-sight = 远望
idea-far-sight = 带括号的数字是大范围线索。它数的是周围两圈，也就是 5x5 里的雷。把光标移上去，这些格子就会亮起。
named-lookout = 瞭望台
named-eye = 眼睛
named-lamp = 台灯
named-spectacles = 眼镜
named-umbrella = 雨伞
named-planet = 行星
named-balloon = 热气球
named-rocket = 火箭
named-sun = 太阳

chapter-three-at-once = 三数联立
idea-three-at-once = 有时需要三个数字。先找两个没有共用格子的数字，把它们的雷数加起来，再和第三个数字比较：它与前两个都有共用的格子。
named-trio = 三重奏
named-acorn = 橡果
named-trident = 三叉戟
named-cat = 小猫
named-traffic-light = 红绿灯
named-shell = 贝壳
named-crab = 螃蟹
named-teapot = 茶壶
named-elephant = 大象

chapter-what-if = 假设
idea-what-if = 比较不出结果时，就做假设。按“{ $mine }”用铅笔记为雷，按“{ $safe }”记为安全。先记一格，再记下由它推出的所有格子。如果某个数字变红，最初的假设就是错的。
named-maybe = 也许
named-question = 问号
named-knot = 绳结
named-maze = 迷宫
named-candle = 蜡烛
named-web = 蛛网
named-chess-knight = 马
named-crystal-ball = 水晶球
named-sphinx = 狮身人面像

chapter-everything = 集大成
idea-everything = 从这里开始，各种线索会同时出现。忘了某个线索数的是什么，就把光标移上去看看。
named-sampler = 拼盘
named-lantern = 灯笼
named-whale = 鲸鱼
named-robot = 机器人
named-royal-jelly = 蜂王浆
named-invader = 入侵者
named-pagoda = 宝塔
named-phoenix = 凤凰
named-the-mine = 地雷
