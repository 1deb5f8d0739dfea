"""From typed pinyin to Chinese words: a beam search over the dictionary."""
