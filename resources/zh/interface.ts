<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>A predictive keyboard that learns how you write. Free software under the MIT licence.</source>
        <translation>会学习你写作习惯的预测键盘。自由软件，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
</context>
<context>
    <name>AddDialog</name>
    <message>
        <source>Add a word or a shortcut</source>
        <translation>添加词语或缩写</translation>
    </message>
    <message>
        <source>Zorvat, Wi-Fi, C++, or omw</source>
        <translation>如：秦烨岚、Wi-Fi、C++，或 omw</translation>
    </message>
    <message>
        <source>&amp;Word or term</source>
        <translation>词语或术语(&amp;W)</translation>
    </message>
    <message>
        <source>For a shortcut only: on my way</source>
        <translation>仅缩写需要填写，如：我在路上</translation>
    </message>
    <message>
        <source>&amp;Stands for</source>
        <translation>代表(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Suggestions</source>
        <translation>候选词</translation>
    </message>
    <message>
        <source>Earlier candidates</source>
        <translation>上一页候选</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>下一页候选</translation>
    </message>
    <message>
        <source>1 or Space</source>
        <translation>1 或空格</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Your latest words could not be kept. {error}</source>
        <translation>你最近的词没能保存。{error}</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>Words in the window</source>
        <translation>窗口里的词数</translation>
    </message>
    <message>
        <source>Slide it</source>
        <translation>滑动窗口</translation>
    </message>
    <message>
        <source>Shuffle the words</source>
        <translation>打乱词序</translation>
    </message>
    <message>
        <source>The commonest</source>
        <translation>最常见的</translation>
    </message>
    <message>
        <source>A language model starts by counting. Slide a small window along a sentence, and tally what shows in it (n-grams). Now shuffle the words: the single words stay the same (a bag of words), but the pairs do not.</source>
        <translation>语言模型从数数开始。让一个小窗口沿着句子滑动，记下窗口里出现的内容（n 元组）。再把词序打乱：单个的词没有变（词袋），词对却变了。</translation>
    </message>
    <message>
        <source>Different words: {words:,}. Different pairs: {pairs:,}.</source>
        <translation>不同的词：{words:,} 个。不同的词对：{pairs:,} 个。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>Untitled.txt</source>
        <translation>未命名.txt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Do you want to save your text first?</source>
        <translation>要先保存文字吗？</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which is a guess. If it looks wrong, choose File → Reopen as.</source>
        <translation>{name} 按 {encoding} 读取，这只是猜测。如果显示不对，请选择“文件 → 按其他编码重新打开”。</translation>
    </message>
    <message>
        <source>Save it in &amp;UTF-8</source>
        <translation>改用 UTF-8 保存(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>替换它(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Text files (*.txt *.md);;All files (*)</source>
        <translation>文本文件 (*.txt *.md);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Your text</source>
        <translation>你的文字</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Something went wrong. If it happens again, copy your text and restart the app.</source>
        <translation>出错了。如果再次发生，请复制你的文字并重新启动应用。</translation>
    </message>
    <message>
        <source>The details are in {log}, which holds nothing that you typed.</source>
        <translation>详情见 {log}，其中没有你输入的任何内容。</translation>
    </message>
    <message>
        <source>The details could not be saved.</source>
        <translation>无法保存详情。</translation>
    </message>
</context>
<context>
    <name>Guessing</name>
    <message>
        <source>Words in each count (order)</source>
        <translation>每次数几个词（阶数）</translation>
    </message>
    <message>
        <source>How often each word came next</source>
        <translation>每个词紧接着出现的次数</translation>
    </message>
    <message>
        <source>Counts become guesses. Each row is what came before, and each column a word that may come next. A guess is a fraction: how often this word came next, out of all the times (a conditional probability). Click a cell.</source>
        <translation>次数可以变成猜测。每一行是前面的词，每一列是可能接在后面的词。一个猜测就是一个分数：这个词紧接着出现的次数，除以总次数（条件概率）。点一个格子看看。</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何内容</translation>
    </message>
    <message>
        <source>After “{context}”, “{word}” came {times:,} times out of {total:,}: {times}/{total} = {share}</source>
        <translation>“{context}”之后，{total:,} 次里有 {times:,} 次是“{word}”：{times}/{total} = {share}</translation>
    </message>
    <message>
        <source>“{word}” came {times:,} times in {total:,} words: {times}/{total} = {share}</source>
        <translation>{total:,} 个词里，“{word}”出现了 {times:,} 次：{times}/{total} = {share}</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>First suggestion</source>
        <translation>第一个候选</translation>
    </message>
    <message>
        <source>Second suggestion</source>
        <translation>第二个候选</translation>
    </message>
    <message>
        <source>Third suggestion</source>
        <translation>第三个候选</translation>
    </message>
    <message>
        <source>The grey phrase</source>
        <translation>灰色的短语</translation>
    </message>
    <message>
        <source>Leave the text box</source>
        <translation>离开文本框</translation>
    </message>
    <message>
        <source>Take a pinyin candidate</source>
        <translation>选择拼音候选</translation>
    </message>
    <message>
        <source>Space, 1–9</source>
        <translation>空格、1–9</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>下一页候选</translation>
    </message>
</context>
<context>
    <name>KeyPad</name>
    <message>
        <source>On-screen keyboard</source>
        <translation>屏幕键盘</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift 键</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格键</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除键</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc 键</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Suggestion keys</source>
        <translation>选词按键</translation>
    </message>
    <message>
        <source>Leave the text box</source>
        <translation>离开文本框</translation>
    </message>
    <message>
        <source>First suggestion</source>
        <translation>第一个候选</translation>
    </message>
    <message>
        <source>Second suggestion</source>
        <translation>第二个候选</translation>
    </message>
    <message>
        <source>Third suggestion</source>
        <translation>第三个候选</translation>
    </message>
    <message>
        <source>Press a button, then the key that you want. Backspace removes a key.</source>
        <translation>先点一个按钮，再按你想用的键。退格键可以清除按键。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>写字</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”.</source>
        <translation>{key} 已用于“{command}”。</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>‹start›</source>
        <translation>‹开始›</translation>
    </message>
    <message>
        <source>‹end›</source>
        <translation>‹结束›</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>1 in {odds}</source>
        <translation>{odds} 分之一</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Counting words</source>
        <translation>数一数词</translation>
    </message>
    <message>
        <source>Guessing the next word</source>
        <translation>猜下一个词</translation>
    </message>
    <message>
        <source>How likely is a sentence?</source>
        <translation>一句话有多可能？</translation>
    </message>
    <message>
        <source>The trouble with zero</source>
        <translation>零的麻烦</translation>
    </message>
    <message>
        <source>A writing machine</source>
        <translation>写作机器</translation>
    </message>
    <message>
        <source>What makes a text special?</source>
        <translation>一篇文章特别在哪里？</translation>
    </message>
    <message>
        <source>Words as points</source>
        <translation>把词变成点</translation>
    </message>
    <message>
        <source>A network learns a poem</source>
        <translation>网络学一首诗</translation>
    </message>
    <message>
        <source>A network with a memory</source>
        <translation>有记忆的网络</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Opening the lesson…</source>
        <translation>正在打开课程…</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>正在阅读文本…</translation>
    </message>
</context>
<context>
    <name>LanguageSwitch</name>
    <message>
        <source>Switch between English and &amp;Chinese</source>
        <translation>切换中英文(&amp;C)</translation>
    </message>
    <message>
        <source>English or Chinese (Ctrl+L). Once Chinese is chosen, tap Shift to switch.</source>
        <translation>英文或中文（Ctrl+L）。选择中文后，轻按 Shift 即可切换。</translation>
    </message>
    <message>
        <source>Language: Chinese</source>
        <translation>语言：中文</translation>
    </message>
    <message>
        <source>Language: English</source>
        <translation>语言：英文</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Type with this</source>
        <translation>用它来打字</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopped. Change something to start again.</source>
        <translation>已停止。改动任何一处即可重新开始。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
</context>
<context>
    <name>Licences</name>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>Likelihood</name>
    <message>
        <source>Spelling</source>
        <translation>拼写</translation>
    </message>
    <message>
        <source>Speech 1</source>
        <translation>语音 1</translation>
    </message>
    <message>
        <source>Speech 2</source>
        <translation>语音 2</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>词序</translation>
    </message>
    <message>
        <source>Sound-alikes</source>
        <translation>同音词</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>The keyboard’s own</source>
        <translation>键盘自带的模型</translation>
    </message>
    <message>
        <source>The keyboard’s, taught the text below</source>
        <translation>键盘的模型，再学下面的文本</translation>
    </message>
    <message>
        <source>The text below alone</source>
        <translation>只用下面的文本</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>第一句</translation>
    </message>
    <message>
        <source>Second sentence</source>
        <translation>第二句</translation>
    </message>
    <message>
        <source>Multiply the chance of each word, given those before it, and you have the chance of the sentence (the chain rule). That is how a computer chooses between things that look or sound alike. To change its mind, as about the beach in “Speech 2”, choose the model that is taught the text below, and add to that.</source>
        <translation>把每个词在前文之后出现的概率乘起来，就是整句话的概率（链式法则）。计算机就是这样在形近或音近的说法之间做选择的。想让它改变主意，就换用学过下面文本的模型，并不断补充文本。</translation>
    </message>
    <message>
        <source>Sounds like the first, likeliest first: {phrases}</source>
        <translation>与第一句发音相同的说法，按可能性排列：{phrases}</translation>
    </message>
    <message>
        <source>Write two sentences to compare.</source>
        <translation>请写两句话来比较。</translation>
    </message>
    <message>
        <source>All together: {odds}. (Bars on a log scale.)</source>
        <translation>整句：{odds}。（条形按对数刻度绘制。）</translation>
    </message>
    <message>
        <source>The model picks “{sentence}”. The other is {times} times less likely.</source>
        <translation>模型选择“{sentence}”，它的概率是另一句的 {times} 倍。</translation>
    </message>
    <message>
        <source>It can hardly tell them apart.</source>
        <translation>它几乎分不出高下。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Looks back (order)</source>
        <translation>回看词数（阶数）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Dice (seed)</source>
        <translation>骰子（种子）</translation>
    </message>
    <message>
        <source>Wildness (temperature)</source>
        <translation>大胆程度（温度）</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>开头的词</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What the machine wrote</source>
        <translation>机器写出的文字</translation>
    </message>
    <message>
        <source>The choices at this step</source>
        <translation>这一步的选项</translation>
    </message>
    <message>
        <source>Look at the last few words, roll dice among the words that followed them in the text, and repeat (a Markov chain). The further it looks back, the better it reads, because the more it copies: shaded stretches are lifted whole. Click a word to see its choices.</source>
        <translation>看看最后几个词，在原文里接过它们的词当中掷骰子选一个，如此重复（马尔可夫链）。回看得越远，读起来越通顺，因为抄得越多：有底色的部分是整段照搬的。点一个词，看看当时有哪些选项。</translation>
    </message>
    <message>
        <source>Choices after “{context}”: {count}. Copied whole: {share:.0%} of the words.</source>
        <translation>“{context}”之后有 {count} 个选项。整段照搬的词占 {share:.0%}。</translation>
    </message>
    <message>
        <source>This word starts it off. Copied whole: {share:.0%} of the words.</source>
        <translation>这是起头的词。整段照搬的词占 {share:.0%}。</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>Start of a sentence</source>
        <translation>句子的开头</translation>
    </message>
    <message>
        <source>Last two words (trigram)</source>
        <translation>只看最后两个词（三元模型）</translation>
    </message>
    <message>
        <source>With a memory (recurrent)</source>
        <translation>带记忆（循环网络）</translation>
    </message>
    <message>
        <source>Here the last word depends on one near the start, too far back for a trigram to see. This network carries a memory from word to word (a recurrent network), and learns what is worth keeping. Change the start, and see.</source>
        <translation>这里，最后一个词取决于句子开头的词，三元模型看不了那么远。这个网络把记忆从一个词带到下一个词（循环网络），并学会什么值得记住。改一改开头试试。</translation>
    </message>
    <message>
        <source>The keyboard’s neural model takes this further: it can look back at any of the last few hundred words (a transformer). Choose “Neural” at the top, and go back to Write.</source>
        <translation>键盘的神经网络模型更进一步：它能回看前几百个词里的任何一个（Transformer）。切换到英文，在顶部选择“神经网络”，再回到“写作”。</translation>
    </message>
    <message>
        <source>The network’s best guess: “{word}”.</source>
        <translation>网络的最佳猜测：“{word}”。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Always on &amp;top</source>
        <translation>窗口置顶(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Private mode</source>
        <translation>隐私模式(&amp;P)</translation>
    </message>
    <message>
        <source>End &amp;presentation</source>
        <translation>结束演示(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;resentation mode</source>
        <translation>演示模式(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Keyboard App</source>
        <translation>关于 Keyboard App(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>开始导览(&amp;T)</translation>
    </message>
    <message>
        <source>What you type is not learned and not kept.</source>
        <translation>你输入的内容不会被学习，也不会被保留。</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Leave &amp;guest mode</source>
        <translation>退出访客模式(&amp;G)</translation>
    </message>
    <message>
        <source>Start &amp;guest mode</source>
        <translation>进入访客模式(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Reop&amp;en as</source>
        <translation>按其他编码重新打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>正常文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>English spellin&amp;g</source>
        <translation>英文拼写(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;British: colour</source>
        <translation>英式：colour(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;American: color</source>
        <translation>美式：color(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Suggestion &amp;keys…</source>
        <translation>选词按键(&amp;K)…</translation>
    </message>
    <message>
        <source>Suggest whole &amp;phrases</source>
        <translation>提示整个短语(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Underline doubtful words</source>
        <translation>给可疑的英文单词加下划线(&amp;U)</translation>
    </message>
    <message>
        <source>Hide &amp;offensive words</source>
        <translation>隐藏冒犯性词语(&amp;O)</translation>
    </message>
    <message>
        <source>Keep my &amp;draft between runs</source>
        <translation>退出后保留草稿(&amp;D)</translation>
    </message>
    <message>
        <source>Tell &amp;screen readers the suggestions</source>
        <translation>向屏幕阅读器播报候选词(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{cause} Word triples are used instead.</source>
        <translation>{cause}已改用三元模型。</translation>
    </message>
    <message>
        <source>A shortcut must stand for 1 to {most:,} characters.</source>
        <translation>缩写代表的内容必须是 1 到 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>Another program has changed {name} since it was opened.</source>
        <translation>{name} 在打开之后被其他程序修改过。</translation>
    </message>
    <message>
        <source>Cannot download the neural model from Hugging Face: {cause}.</source>
        <translation>无法从 Hugging Face 下载神经网络模型：{cause}。</translation>
    </message>
    <message>
        <source>Cannot install the neural model in {target}: {cause}.</source>
        <translation>无法把神经网络模型安装到 {target}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot load the model {path}: {cause}.</source>
        <translation>无法加载模型 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot save the model {path}: {cause}.</source>
        <translation>无法保存模型 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot use {path}: another program has locked it.</source>
        <translation>无法使用 {path}：它已被另一个程序锁定。</translation>
    </message>
    <message>
        <source>Cannot use {path}: it is damaged.</source>
        <translation>无法使用 {path}：它已损坏。</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}.</source>
        <translation>无法使用 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Give a phrase of 1 to {most} words to hear what sounds like it.</source>
        <translation>请输入 1 到 {most} 个词的短语，才能查找发音相同的说法。</translation>
    </message>
    <message>
        <source>Give it the start of a sentence to go on.</source>
        <translation>请给它一个句子的开头。</translation>
    </message>
    <message>
        <source>Give it two words to go on.</source>
        <translation>请给它两个词。</translation>
    </message>
    <message>
        <source>Mixing needs one weight above zero for each model.</source>
        <translation>混合时，每个模型都需要一个大于零的权重。</translation>
    </message>
    <message>
        <source>Nothing follows “{words}” in this text. Try other first words.</source>
        <translation>这段文本里，“{words}”后面没有出现过任何词。请换一个开头。</translation>
    </message>
    <message>
        <source>Nothing is learned in private mode.</source>
        <translation>隐私模式下不会学习任何内容。</translation>
    </message>
    <message>
        <source>That is too much text: the box holds {most:,} characters.</source>
        <translation>文字太多了：文本框最多容纳 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>That text has a paragraph of more than {most:,} characters.</source>
        <translation>这段文本中有一个段落超过了 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>The keyboard is closed.</source>
        <translation>键盘已关闭。</translation>
    </message>
    <message>
        <source>The last good copy was restored.</source>
        <translation>已恢复最近一份完好的副本。</translation>
    </message>
    <message>
        <source>The neural model failed ({cause}).</source>
        <translation>神经网络模型出错了（{cause}）。</translation>
    </message>
    <message>
        <source>The neural model in {folder} is damaged. `keyboard-app get-model` gets it again.</source>
        <translation>{folder} 中的神经网络模型已损坏。运行 `keyboard-app get-model` 可重新获取。</translation>
    </message>
    <message>
        <source>The neural model is not installed. `keyboard-app get-model` gets it ({size} MB).</source>
        <translation>尚未安装神经网络模型。运行 `keyboard-app get-model` 可获取（{size} MB）。</translation>
    </message>
    <message>
        <source>The neural model writes English only.</source>
        <translation>神经网络模型只能写英文。</translation>
    </message>
    <message>
        <source>The number of n-grams to keep cannot be negative.</source>
        <translation>要保留的 n 元组数量不能是负数。</translation>
    </message>
    <message>
        <source>The pronouncing dictionary does not have “{word}”.</source>
        <translation>发音词典里没有“{word}”。</translation>
    </message>
    <message>
        <source>There are no words to train on.</source>
        <translation>没有可供训练的词。</translation>
    </message>
    <message>
        <source>There is too little to count. Write a few sentences, or choose a text.</source>
        <translation>内容太少，没法统计。请写几句话，或选择一篇文本。</translation>
    </message>
    <message>
        <source>There was no good copy, so learning starts afresh.</source>
        <translation>没有完好的副本，将重新开始学习。</translation>
    </message>
    <message>
        <source>This lesson needs at least five sentences, so that it can hold some back.</source>
        <translation>这一课至少需要五句话，才能留出一部分来测试。</translation>
    </message>
    <message>
        <source>This lesson needs at least {fewest} words. Write some more, or choose a text.</source>
        <translation>这一课至少需要 {fewest} 个词。请再写一些，或选择一篇文本。</translation>
    </message>
    <message>
        <source>This lesson needs sentences of at least two words.</source>
        <translation>这一课需要至少有两个词的句子。</translation>
    </message>
    <message>
        <source>This text is too big for this lesson: it has {length:,} characters, and the limit is {limit:,}.</source>
        <translation>文本对这一课来说太长了：它有 {length:,} 个字符，上限是 {limit:,}。</translation>
    </message>
    <message>
        <source>This text is too big for this lesson: it has {length:,} words, and the limit is {most:,}.</source>
        <translation>文本对这一课来说太长了：它有 {length:,} 个词，上限是 {most:,}。</translation>
    </message>
    <message>
        <source>To look back {order} words, the text needs more than {order}. Add some, or lower the order.</source>
        <translation>要回看 {order} 个词，文本必须多于 {order} 个词。请添加内容，或降低阶数。</translation>
    </message>
    <message>
        <source>Your draft was damaged, and could not be brought back.</source>
        <translation>你的草稿损坏了，无法恢复。</translation>
    </message>
    <message>
        <source>Your personal model was damaged. {outcome} The damaged file is kept as {path}.</source>
        <translation>你的个人模型损坏了。{outcome}损坏的文件保留为 {path}。</translation>
    </message>
    <message>
        <source>it is open in another program, or protected</source>
        <translation>它已在其他程序中打开，或受到保护</translation>
    </message>
    <message>
        <source>{cause} Suggestions go on, and new words are saved when that becomes possible.</source>
        <translation>{cause}候选词照常提供，新学的词会在可以保存时保存。</translation>
    </message>
    <message>
        <source>{folder} has no {name}. It must hold the files of {repository}.</source>
        <translation>{folder} 里没有 {name}。这个文件夹必须包含 {repository} 的文件。</translation>
    </message>
    <message>
        <source>{name!r} is not the name of an encoding.</source>
        <translation>{name!r} 不是编码的名称。</translation>
    </message>
    <message>
        <source>{path} cannot be read as {encoding}.</source>
        <translation>无法按 {encoding} 读取 {path}。</translation>
    </message>
    <message>
        <source>{path} exists and is not a model: choose another name.</source>
        <translation>{path} 已存在，而且不是模型。请换一个名称。</translation>
    </message>
    <message>
        <source>{path} has no documents or mail.</source>
        <translation>{path} 中没有文档或邮件。</translation>
    </message>
    <message>
        <source>{path} has no messages from {sender}. Its senders are {names}.</source>
        <translation>{path} 中没有 {sender} 的消息。其中的发送者有：{names}。</translation>
    </message>
    <message>
        <source>{path} has no rows with tabs between a shortcut and a word.</source>
        <translation>{path} 中没有用制表符分隔缩写和词语的行。</translation>
    </message>
    <message>
        <source>{path} has no words.</source>
        <translation>{path} 中没有词语。</translation>
    </message>
    <message>
        <source>{path} has no writing of your own to read.</source>
        <translation>{path} 中没有你自己写的文字可读。</translation>
    </message>
    <message>
        <source>{path} has the wrong checksum: it is damaged, or not from {repository}.</source>
        <translation>{path} 的校验和不对：它已损坏，或者不是来自 {repository}。</translation>
    </message>
    <message>
        <source>{path} holds code or data, not prose.</source>
        <translation>{path} 中是代码或数据，不是文章。</translation>
    </message>
    <message>
        <source>{path} holds messages from {names}. Choose the sender who is you.</source>
        <translation>{path} 中有 {names} 的消息。请选择哪位发送者是你。</translation>
    </message>
    <message>
        <source>{path} is a Telegram chat in HTML. Export it as JSON instead.</source>
        <translation>{path} 是 HTML 格式的 Telegram 聊天记录。请改为导出 JSON。</translation>
    </message>
    <message>
        <source>{path} is a kind of file that cannot be read. Save it as Word (.docx) or plain text.</source>
        <translation>无法读取 {path} 这类文件。请把它另存为 Word（.docx）或纯文本。</translation>
    </message>
    <message>
        <source>{path} is cut short: its last line is missing.</source>
        <translation>{path} 不完整：缺少最后一行。</translation>
    </message>
    <message>
        <source>{path} is damaged at line {number:,}.</source>
        <translation>{path} 的第 {number:,} 行已损坏。</translation>
    </message>
    <message>
        <source>{path} is damaged, or protected by a password.</source>
        <translation>{path} 已损坏，或受密码保护。</translation>
    </message>
    <message>
        <source>{path} is empty.</source>
        <translation>{path} 是空的。</translation>
    </message>
    <message>
        <source>{path} is from a newer release and was left untouched. Update the app.</source>
        <translation>{path} 来自更新的版本，未作任何改动。请更新本应用。</translation>
    </message>
    <message>
        <source>{path} is from a newer release. Update the app to import it.</source>
        <translation>{path} 来自更新的版本。请更新本应用后再导入。</translation>
    </message>
    <message>
        <source>{path} is nested too deeply to read.</source>
        <translation>{path} 嵌套太深，无法读取。</translation>
    </message>
    <message>
        <source>{path} is not a Word document, or is damaged or protected by a password.</source>
        <translation>{path} 不是 Word 文档，或者已损坏、有密码保护。</translation>
    </message>
    <message>
        <source>{path} is not a list with one word a line, nor a Gboard or Rime dictionary.</source>
        <translation>{path} 既不是每行一个词的列表，也不是 Gboard 或 Rime 词典。</translation>
    </message>
    <message>
        <source>{path} is not a text file in UTF-8, UTF-16, Windows-1252, GB18030 or Big5.</source>
        <translation>{path} 不是 UTF-8、UTF-16、Windows-1252、GB18030 或 Big5 编码的文本文件。</translation>
    </message>
    <message>
        <source>{path} is not an export of a personal model, nor a list of words.</source>
        <translation>{path} 既不是个人模型的导出文件，也不是词语列表。</translation>
    </message>
    <message>
        <source>{path} is not an export of a personal model.</source>
        <translation>{path} 不是导出的个人模型。</translation>
    </message>
    <message>
        <source>{path} is not mail: it does not begin with the headers of a message.</source>
        <translation>{path} 不是邮件：它的开头不是邮件头。</translation>
    </message>
    <message>
        <source>{path} is there already, and is not an export. Choose another name.</source>
        <translation>{path} 已存在，而且不是导出文件。请换一个名称。</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {size} MB unpacked.</source>
        <translation>{path} 太大了：解压后的上限是 {size} MB。</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {size} MB without pictures.</source>
        <translation>{path} 太大：不计图片的上限是 {size} MB。</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {size} MB.</source>
        <translation>{path} 太大了：上限是 {size} MB。</translation>
    </message>
    <message>
        <source>{path} is too long: the limit is {count} lines.</source>
        <translation>{path} 太长：上限是 {count} 行。</translation>
    </message>
    <message>
        <source>{path} is too long: the limit is {count} million characters.</source>
        <translation>{path} 太长：上限是 {count} 百万个字符。</translation>
    </message>
    <message>
        <source>{path} is too long: the limit is {most:,} entries.</source>
        <translation>{path} 太长：上限是 {most:,} 条。</translation>
    </message>
    <message>
        <source>{word!r} cannot be a shortcut: use a few characters, with no space.</source>
        <translation>{word!r} 不能用作缩写：请使用几个字符，不要带空格。</translation>
    </message>
    <message>
        <source>{word!r} is not a single word, term or emoji.</source>
        <translation>{word!r} 不是单个词、术语或表情符号。</translation>
    </message>
    <message>
        <source>“{character}” cannot be saved in {encoding}, which {name} is in.</source>
        <translation>{name} 的编码是 {encoding}，无法保存“{character}”。</translation>
    </message>
    <message>
        <source>“{word}” is not among the words that this model knows.</source>
        <translation>这个模型不认识“{word}”。</translation>
    </message>
</context>
<context>
    <name>ModeBanner</name>
    <message>
        <source>Private mode: what you type now is not learned and not kept.</source>
        <translation>隐私模式：你现在输入的内容不会被学习，也不会被保存。</translation>
    </message>
    <message>
        <source>Guest mode: your own words are hidden, and nothing is kept after this.</source>
        <translation>访客模式：你自己的词已隐藏，结束后不保留任何内容。</translation>
    </message>
    <message>
        <source>Private mode is off.</source>
        <translation>隐私模式已关闭。</translation>
    </message>
</context>
<context>
    <name>ModelSwitch</name>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>How far back the keyboard looks: one word, two words, or the whole text.</source>
        <translation>键盘往前看多远：一个词、两个词，还是全文。</translation>
    </message>
    <message>
        <source>Word pairs (bigram)</source>
        <translation>两词一组（二元模型）</translation>
    </message>
    <message>
        <source>Word triples (trigram)</source>
        <translation>三词一组（三元模型）</translation>
    </message>
    <message>
        <source>Neural</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Getting the neural model…</source>
        <translation>正在获取神经网络模型…</translation>
    </message>
    <message>
        <source>The neural model saves more keys, and knows what you are writing about. It is a download of {size} MB from Hugging Face, and then works offline. Nothing that you type is ever sent.</source>
        <translation>神经网络模型能节省更多按键，还知道你在写什么。需要从 Hugging Face 下载 {size} MB，之后可离线使用。你输入的内容绝不会被发送出去。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>从文件夹获取…</translation>
    </message>
    <message>
        <source>Neural (loading…)</source>
        <translation>神经网络（加载中…）</translation>
    </message>
    <message>
        <source>Neural (English only)</source>
        <translation>神经网络（仅限英文）</translation>
    </message>
</context>
<context>
    <name>NetworkLesson</name>
    <message>
        <source>rounds of practice</source>
        <translation>练习轮数</translation>
    </message>
    <message>
        <source>how wrong it is (loss)</source>
        <translation>错得多厉害（损失）</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Why these words?</source>
        <translation>为什么是这些词？</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>意外程度</translation>
    </message>
    <message>
        <source>The stronger a word’s colour, the less it was expected. Point at one to see what was.</source>
        <translation>一个词的颜色越深，就越出乎意料。把鼠标指向它，看看模型原本预料的是什么。</translation>
    </message>
    <message>
        <source>Let it write</source>
        <translation>让它来写</translation>
    </message>
    <message>
        <source>From predictable to wild (temperature)</source>
        <translation>从保守到大胆（温度）</translation>
    </message>
    <message>
        <source>predictable</source>
        <translation>保守</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>大胆</translation>
    </message>
</context>
<context>
    <name>Poem</name>
    <message>
        <source>Two words</source>
        <translation>两个词</translation>
    </message>
    <message>
        <source>What may come next</source>
        <translation>接下来可能是</translation>
    </message>
    <message>
        <source>This model counts nothing. It is a heap of numbers (a neural network) that turns two words into a guess at the third. After each wrong guess, every number is nudged a little (gradient descent). Watch it go from knowing nothing to knowing the poem by heart.</source>
        <translation>这个模型什么都不数。它是一堆数字（神经网络），把两个词变成对第三个词的猜测。每猜错一次，所有数字都会被轻轻调整一点（梯度下降）。看着它从一无所知到把整首诗背下来。</translation>
    </message>
    <message>
        <source>Round {round} (epoch), loss {loss:.2f}. Its best guess: “{word}”.</source>
        <translation>第 {round} 轮（epoch），损失 {loss:.2f}。它的最佳猜测：“{word}”。</translation>
    </message>
    <message>
        <source>Before any practice.</source>
        <translation>还没开始练习。</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Squeezing the table (factorising)</source>
        <translation>压缩表格（矩阵分解）</translation>
    </message>
    <message>
        <source>Guessing from neighbours (CBOW)</source>
        <translation>根据邻词来猜（CBOW）</translation>
    </message>
    <message>
        <source>Learn by</source>
        <translation>学习方法</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>The map of words</source>
        <translation>词语地图</translation>
    </message>
    <message>
        <source>What may come next</source>
        <translation>接下来可能是</translation>
    </message>
    <message>
        <source>Nearest words</source>
        <translation>最相近的词</translation>
    </message>
    <message>
        <source>The example never says “dog climbed”, so counting gives it zero. Now give each word a place on a map (a word vector), and move words that are used alike together. The dog ends up by the cat and borrows its climbing, but not the baby’s crying. Choose a longer text to explore its nearest words.</source>
        <translation>例子里从没出现过“狗 爬”，所以靠数数得到的概率是零。现在给每个词在地图上安一个位置（词向量），把用法相近的词挪到一起。狗最后挨着猫，借来了猫的“爬”，却没有借来宝宝的“哭”。选一篇更长的文本，看看哪些词最相近。</translation>
    </message>
    <message>
        <source>{chance} (counting: {counted})</source>
        <translation>{chance}（数数：{counted}）</translation>
    </message>
    <message>
        <source>After “{word}”. Orange pairs are not in the text.</source>
        <translation>“{word}”之后。橙色的词对在文本里没有出现过。</translation>
    </message>
    <message>
        <source>So many words do not fit a flat map, so it is only rough.</source>
        <translation>这么多词放不进一张平面图，所以它只是个大概。</translation>
    </message>
</context>
<context>
    <name>Proofreading</name>
    <message>
        <source>Correct this &amp;word…</source>
        <translation>更正这个词(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Next doubtful word</source>
        <translation>下一个可疑的词(&amp;N)</translation>
    </message>
    <message>
        <source>Looking for a doubtful word…</source>
        <translation>正在查找可疑的词…</translation>
    </message>
    <message>
        <source>“{word}” is doubtful.</source>
        <translation>“{word}”可能有误。</translation>
    </message>
    <message>
        <source>There is no doubtful word at the cursor.</source>
        <translation>光标处没有可疑的词。</translation>
    </message>
    <message>
        <source>There are no doubtful words.</source>
        <translation>没有可疑的词。</translation>
    </message>
    <message>
        <source>“{word}” is doubtful. Did you mean “{meant}”?</source>
        <translation>“{word}”可能有误。你是想写“{meant}”吗？</translation>
    </message>
    <message>
        <source>Corrections for “{word}”</source>
        <translation>“{word}”的更正建议</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>没有建议</translation>
    </message>
    <message>
        <source>&amp;Keep this word</source>
        <translation>保留这个词(&amp;K)</translation>
    </message>
    <message>
        <source>Changed “{word}” to “{meant}”.</source>
        <translation>已把“{word}”改为“{meant}”。</translation>
    </message>
    <message>
        <source>Added “{word}” to My words.</source>
        <translation>已把“{word}”加入“我的词”。</translation>
    </message>
    <message>
        <source>“{word}” is left alone in this text.</source>
        <translation>在这篇文字里不再标出“{word}”。</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>No context (unigram)</source>
        <translation>不看上文（一元模型）</translation>
    </message>
    <message>
        <source>One word (bigram)</source>
        <translation>看一个词（二元模型）</translation>
    </message>
    <message>
        <source>Two words (trigram)</source>
        <translation>看两个词（三元模型）</translation>
    </message>
    <message>
        <source>The whole text (neural)</source>
        <translation>看全文（神经网络）</translation>
    </message>
    <message>
        <source>Keys that each would have saved on the last {count} words or fewer, with nothing learned.</source>
        <translation>在不学习的情况下，各模型在最近至多 {count} 个词上能节省的按键。</translation>
    </message>
    <message>
        <source>Choose “Neural” at the top to compare it.</source>
        <translation>在顶部选择“神经网络”即可比较。</translation>
    </message>
    <message>
        <source>For English only.</source>
        <translation>仅限英文。</translation>
    </message>
    <message>
        <source>saves {share:.0f}%</source>
        <translation>节省 {share:.0f}%</translation>
    </message>
</context>
<context>
    <name>SourceChart</name>
    <message>
        <source>all others</source>
        <translation>其余所有</translation>
    </message>
    <message>
        <source>The ten likeliest words</source>
        <translation>最可能的十个词</translation>
    </message>
</context>
<context>
    <name>Special</name>
    <message>
        <source>Text</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The other texts below</source>
        <translation>下面的其他文章</translation>
    </message>
    <message>
        <source>Outside books</source>
        <translation>外部书籍</translation>
    </message>
    <message>
        <source>Most used</source>
        <translation>用得最多</translation>
    </message>
    <message>
        <source>Most special (TF-IDF)</source>
        <translation>最特别（TF-IDF）</translation>
    </message>
    <message>
        <source>The most used words are the same dull ones everywhere. A word is special if this text uses it often and other texts seldom do (TF-IDF). Search engines rank pages this way. Below, a line like === Title === starts a new text; or choose several files.</source>
        <translation>用得最多的词，到哪里都是那几个平淡的词。一个词如果在这篇文章里常用，在别的文章里却很少用，它就是特别的（TF-IDF）。搜索引擎就是这样给网页排序的。在下面，写一行 === 标题 === 就开始一篇新文章；也可以选择多个文件。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>There is only one text. Add another, or compare it with outside books.</source>
        <translation>只有一篇文章。请再加一篇，或与外部书籍比较。</translation>
    </message>
    <message>
        <source>Score = uses × log({all} texts ÷ the texts that have the word)</source>
        <translation>得分 = 使用次数 × log（{all} 篇文章 ÷ 含有这个词的文章数）</translation>
    </message>
</context>
<context>
    <name>SuggestionButton</name>
    <message>
        <source>Suggestion {number}: {word}</source>
        <translation>候选 {number}：{word}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>忘记“{word}”(&amp;F)</translation>
    </message>
    <message>
        <source>✎ correction</source>
        <translation>✎ 纠错</translation>
    </message>
    <message>
        <source>★ yours</source>
        <translation>★ 你的词</translation>
    </message>
</context>
<context>
    <name>SurpriseColors</name>
    <message>
        <source>The model does not know this word. It expected: {words}</source>
        <translation>模型不认识这个词。它预料的是：{words}</translation>
    </message>
    <message>
        <source>This word had a chance of {chance}. The model expected: {words}</source>
        <translation>这个词的概率是 {chance}。模型预料的是：{words}</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Wait for the work in progress to end, or cancel it.</source>
        <translation>请等当前任务结束，或取消它。</translation>
    </message>
</context>
<context>
    <name>TextSource</name>
    <message>
        <source>Write or paste a text here.</source>
        <translation>在这里输入或粘贴文本。</translation>
    </message>
    <message>
        <source>The lesson’s text</source>
        <translation>本课的文本</translation>
    </message>
    <message>
        <source>By character</source>
        <translation>按字切分</translation>
    </message>
    <message>
        <source>Choose a text</source>
        <translation>选择文本</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which is a guess. If it looks wrong, save it in UTF-8 first.</source>
        <translation>{name} 按 {encoding} 读取，这只是猜测。如果显示不对，请先把它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The example in English</source>
        <translation>英文例子</translation>
    </message>
    <message>
        <source>The example in Chinese</source>
        <translation>中文例子</translation>
    </message>
    <message>
        <source>Alice in Wonderland</source>
        <translation>《爱丽丝漫游奇境》（英文）</translation>
    </message>
    <message>
        <source>Persuasion, by Jane Austen</source>
        <translation>简·奥斯汀《劝导》（英文）</translation>
    </message>
    <message>
        <source>Macbeth, by Shakespeare</source>
        <translation>莎士比亚《麦克白》（英文）</translation>
    </message>
    <message>
        <source>Poems by William Blake</source>
        <translation>威廉·布莱克的诗（英文）</translation>
    </message>
    <message>
        <source>Genesis, from the King James Bible</source>
        <translation>钦定版《圣经·创世记》（英文）</translation>
    </message>
    <message>
        <source>Everyday Chinese sentences</source>
        <translation>中文日常句子</translation>
    </message>
    <message>
        <source>My own files…</source>
        <translation>我自己的文件…</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>New here? See in one minute how a keyboard guesses your next word.</source>
        <translation>第一次用？花一分钟看看键盘怎样猜你的下一个词。</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>the first button</source>
        <translation>第一个按钮</translation>
    </message>
    <message>
        <source>Start a sentence, such as “How are”, and add a space. Watch the three words below change.</source>
        <translation>输入一句话的开头，比如“How are”，再加一个空格。看看下面三个词怎样变化。</translation>
    </message>
    <message>
        <source>A button is as full as its word is likely. Press {key} to take the first.</source>
        <translation>一个词越可能，它的按钮就填得越满。按 {key} 选第一个。</translation>
    </message>
    <message>
        <source>The keyboard has counted which words follow which. It looks only at the underlined words, and the panel shows what it found. Type a few more.</source>
        <translation>键盘数过哪些词会跟在哪些词后面。它只看带下划线的词，面板里是它的发现。再打几个词试试。</translation>
    </message>
    <message>
        <source>Now teach it: add a friend’s name or an odd word, then a full stop and a space.</source>
        <translation>现在来教它：写上一个朋友的名字或一个少见的词，再用句号结束这句话。</translation>
    </message>
    <message>
        <source>It has counted your sentence too. Type the first letters of that word again.</source>
        <translation>它把你的句子也数进去了。再输入那个词开头的几个字母。</translation>
    </message>
    <message>
        <source>That is a language model: counts of what came next, turned into chances. Your phone does the same. Try “Surprise” and “Let it write” in the panel.</source>
        <translation>这就是语言模型：数一数接下来出现过什么，再换算成概率。你的手机也是这样做的。试试面板里的“意外程度”和“让它来写”。</translation>
    </message>
    <message>
        <source>Type some pinyin, such as “wojintian”, and watch the candidates change.</source>
        <translation>输入一些拼音，比如“wojintian”，看看候选怎样变化。</translation>
    </message>
    <message>
        <source>A button is as full as its reading is likely. Press Space to take the first.</source>
        <translation>一个候选越可能，它的按钮就填得越满。按空格选第一个。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>结束导览</translation>
    </message>
</context>
<context>
    <name>TrainingLesson</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Write</source>
        <translation>写作</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>我的词</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Lab text</source>
        <translation>实验室文本</translation>
    </message>
    <message>
        <source>It has read only this text. The model switch takes you back.</source>
        <translation>它只读过这篇文本。用顶部的模型开关即可换回。</translation>
    </message>
</context>
<context>
    <name>WordFiles</name>
    <message>
        <source>Learn from my writing</source>
        <translation>从我的文章学习</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Learning from your writing…</source>
        <translation>正在从你的文章学习…</translation>
    </message>
    <message>
        <source>Exporting your words…</source>
        <translation>正在导出你的词…</translation>
    </message>
    <message>
        <source>Importing words…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Imported {name}.</source>
        <translation>已导入 {name}。</translation>
    </message>
    <message>
        <source>Documents, mail and chats ({patterns});;All files (*)</source>
        <translation>文档、邮件和聊天记录 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Exports and word lists ({patterns});;All files (*)</source>
        <translation>导出文件和词语列表 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Exported to {name}. Keep it private: sentences that you wrote can be pieced together from it.</source>
        <translation>已导出到 {name}。请妥善保管：别人可以从中拼出你写过的句子。</translation>
    </message>
    <message>
        <source>Entries skipped, as no single words: {count:,}, such as “{entry}”.</source>
        <translation>不是单个词语而跳过的条目：{count:,} 条，如“{entry}”。</translation>
    </message>
    <message>
        <source>&amp;Guess it</source>
        <translation>自动猜测(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Encoding of text files</source>
        <translation>文本文件的编码(&amp;E)</translation>
    </message>
    <message>
        <source>Which sender is you? Only their messages are learned.</source>
        <translation>哪位发送者是你？只会学习这位发送者的消息。</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which is a guess. “Learn from my writing” lets you choose another.</source>
        <translation>{name} 按 {encoding} 读取，这只是猜测。可以在学习文章的菜单中选择其他编码。</translation>
    </message>
    <message>
        <source>Exported words (*.jsonl);;All files (*)</source>
        <translation>导出的词 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Words learned: {words:,}.</source>
        <translation>学到的词：{words:,} 个。</translation>
    </message>
    <message>
        <source>Files already learned before: {count:,}.</source>
        <translation>以前学过的文件：{count:,} 个。</translation>
    </message>
    <message>
        <source>Files skipped: {count:,}.</source>
        <translation>跳过的文件：{count:,} 个。</translation>
    </message>
</context>
<context>
    <name>WordTable</name>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Shortcut for “{text}”</source>
        <translation>“{text}”的缩写</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>你添加的</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>已忘记</translation>
    </message>
</context>
<context>
    <name>WordView</name>
    <message>
        <source>My words</source>
        <translation>我的词</translation>
    </message>
    <message>
        <source>Sort by word</source>
        <translation>按词语排序</translation>
    </message>
    <message>
        <source>Sort by use</source>
        <translation>按使用次数排序</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Last two words</source>
        <translation>最后两个词</translation>
    </message>
    <message>
        <source>Last word</source>
        <translation>最后一个词</translation>
    </message>
    <message>
        <source>How common it is</source>
        <translation>本身有多常见</translation>
    </message>
    <message>
        <source>Your own writing</source>
        <translation>你写过的内容</translation>
    </message>
    <message>
        <source>Earlier in this text</source>
        <translation>本文前面</translation>
    </message>
    <message>
        <source>Neural model</source>
        <translation>神经网络模型</translation>
    </message>
    <message>
        <source>No word that the model knows fits these letters.</source>
        <translation>模型认识的词里，没有符合这些字母的。</translation>
    </message>
    <message>
        <source>Many characters sound alike. Read as “{reading}”, “{word}” is the likeliest here.</source>
        <translation>很多字读音相同。读作“{reading}”时，这里最可能是“{word}”。</translation>
    </message>
    <message>
        <source>“{typed}” is your shortcut for “{word}”.</source>
        <translation>“{typed}”是你为“{word}”设的缩写。</translation>
    </message>
    <message>
        <source>A correction: “{typed}” looks like a slip, and “{word}” is the likeliest word close to it.</source>
        <translation>纠错：“{typed}”像是打错了，与它相近的词里最可能的是“{word}”。</translation>
    </message>
    <message>
        <source>The model does not know “{word}”, but a new word is likelier here than a slip.</source>
        <translation>模型不认识“{word}”，但这里更像是一个新词，而不是打错了。</translation>
    </message>
    <message>
        <source>“{word}” comes first because you have written it before.</source>
        <translation>“{word}”排第一，因为你以前写过它。</translation>
    </message>
    <message>
        <source>“{word}” comes first because it was used a moment ago.</source>
        <translation>“{word}”排第一，因为它刚刚出现过。</translation>
    </message>
    <message>
        <source>The neural model has read far more than the last two words, and expects “{word}”.</source>
        <translation>神经网络模型读到的远不止最后两个词，它预料接下来是“{word}”。</translation>
    </message>
    <message>
        <source>Just learned: “{word}” after “{context}”
{before} → {after}</source>
        <translation>刚学到：“{context}”之后的“{word}”
{before} → {after}</translation>
    </message>
    <message>
        <source>Just learned: “{word}” to start with
{before} → {after}</source>
        <translation>刚学到：以“{word}”开头
{before} → {after}</translation>
    </message>
    <message>
        <source>The words before give little clue, so “{word}” comes first by being common.</source>
        <translation>前面的词没给多少线索，所以常见的“{word}”排第一。</translation>
    </message>
    <message>
        <source>The model does not know “{unknown}”. After words that it lacks, “{word}” often came next.</source>
        <translation>模型不认识“{unknown}”。在它不认识的词之后，常常出现“{word}”。</translation>
    </message>
    <message>
        <source>In the text that the model learned from, sentences often start with “{word}”.</source>
        <translation>在模型学过的文字里，句子常以“{word}”开头。</translation>
    </message>
    <message>
        <source>After “{context}”, “{word}” is the likeliest word that fits “{typed}”.</source>
        <translation>在“{context}”之后，符合“{typed}”的词里最可能的是“{word}”。</translation>
    </message>
    <message>
        <source>After “{context}”, “{word}” often came next in the text that the model learned from.</source>
        <translation>在模型学过的文字里，“{context}”之后常常是“{word}”。</translation>
    </message>
    <message>
        <source>almost none</source>
        <translation>几乎为零</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message>
        <source>Search your words</source>
        <translation>搜索你的词</translation>
    </message>
    <message>
        <source>Which words to show</source>
        <translation>显示哪些词</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>所有词</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>你添加的</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>缩写</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>已忘记</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Learn from my writing</source>
        <translation>从我的文章学习</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>A f&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Erase everything…</source>
        <translation>全部清除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Showing {shown:,} of {all:,}.</source>
        <translation>显示 {shown:,} 个，共 {all:,} 个。</translation>
    </message>
    <message>
        <source>Nothing yet. Words appear here as you finish sentences, or learn from your writing.</source>
        <translation>还没有内容。写完句子或从你的文章学习之后，词会出现在这里。</translation>
    </message>
    <message>
        <source>Erase all your words, shortcuts and drafts, and clear the text box? This cannot be undone.</source>
        <translation>要清除你所有的词、缩写和草稿，并清空文本框吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Erase everything</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>已全部清除。</translation>
    </message>
</context>
<context>
    <name>WritePage</name>
    <message>
        <source>Keys saved: {saved} of {written} ({share:.0%})</source>
        <translation>节省按键：{saved} / {written}（{share:.0%}）</translation>
    </message>
    <message>
        <source>Cop&amp;y and start new</source>
        <translation>复制并新建(&amp;Y)</translation>
    </message>
    <message>
        <source>The keys that your text would take, less every key and click that it took. Pasted text does not count.</source>
        <translation>逐键输入这些文字所需的按键数，减去实际的按键和点击次数。粘贴的文字不计。</translation>
    </message>
    <message>
        <source>&amp;Why these words?</source>
        <translation>为什么是这些词？(&amp;W)</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>屏幕键盘(&amp;K)</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>What you write stays on this computer.</source>
        <translation>你写的内容只留在这台电脑上。</translation>
    </message>
    <message>
        <source>Try typing “How ar”, then press {key} twice.</source>
        <translation>试着输入“How ar”，再按两次 {key}。</translation>
    </message>
    <message>
        <source>Try typing “How ar”, then click a word.</source>
        <translation>试着输入“How ar”，再点一个词。</translation>
    </message>
    <message>
        <source>Try typing “nihao”, then press Space.</source>
        <translation>试着输入“nihao”，再按空格。</translation>
    </message>
    <message>
        <source>Suggestion keys: {keys}. Ctrl+Tab leaves the text box.</source>
        <translation>选词按键：{keys}。按 Ctrl+Tab 可离开文本框。</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you need it.</source>
        <translation>已复制。可以粘贴到任何需要的地方。</translation>
    </message>
    <message>
        <source>Forgot “{word}”. You can restore it in My words.</source>
        <translation>已忘记“{word}”。可以在“我的词”里恢复。</translation>
    </message>
    <message>
        <source>Right arrow: {words}</source>
        <translation>右方向键：{words}</translation>
    </message>
</context>
<context>
    <name>Zero</name>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Amount to add (k)</source>
        <translation>加多少（k）</translation>
    </message>
    <message>
        <source>words in each count (order)</source>
        <translation>每次数几个词（阶数）</translation>
    </message>
    <message>
        <source>surprise (perplexity)</source>
        <translation>意外程度（困惑度）</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The sentence</source>
        <translation>这句话</translation>
    </message>
    <message>
        <source>Surprise at
new text</source>
        <translation>对新文本的
意外程度</translation>
    </message>
    <message>
        <source>One pair that was never seen gets a chance of zero, and so does any sentence that holds it. The cure is to save a little chance for the unseen (smoothing). We test it on every fifth sentence, which is held back. A longer context helps at first; then the model only memorises its own text.</source>
        <translation>一个从没见过的词对概率是零，含有它的句子也就成了零。解决办法是给没见过的情况留一点概率（平滑）。我们每五句留出一句来测试。上文变长，起初有帮助；再长，模型就只是在背自己的文本了。</translation>
    </message>
    <message>
        <source>Add {k:g}</source>
        <translation>加 {k:g}</translation>
    </message>
    <message>
        <source>No smoothing</source>
        <translation>不平滑</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>{method}, own text</source>
        <translation>{method}，学过的文本</translation>
    </message>
    <message>
        <source>{method}, new text</source>
        <translation>{method}，新文本</translation>
    </message>
    <message>
        <source>The text never has “{pair}”, so plain counting calls the sentence impossible.</source>
        <translation>文本里从没出现过“{pair}”，所以单靠数数会认为这句话不可能。</translation>
    </message>
    <message>
        <source>The text has every pair of this sentence. Change a word, and see.</source>
        <translation>这句话的每个词对在文本里都出现过。改一个词试试。</translation>
    </message>
</context>
</TS>
