import { keysByWord } from "./words.js";

/**
 * The adverbs that are a closed class, by the modifier that each is; the rest are mostly of manner. As in Chinese
 * PropBank, those of aspect, frequency, scope and degree are plain ADV.
 */
const KINDS = {
  NEG: "不 没 未 别 勿 莫 非 没有 尚未 从未 并未 并不 从不 毫不 绝不 决不 不再 不曾 未曾 无法 无须 无需 不用 不必 不要 未能",
  DIS: `但 但是 可是 然而 不过 并 并且 而且 且 于是 所以 因此 因而 故 故此 从而 进而 然后 此外 另外 否则 可 总之 同时
    首先 其次 例如 比如 那么 接着 而是 或 以至 结果 反之`,
  TMP: "随后 从此 至今 不久 最早 早 当场 有时 后 先后 后来 最终 最后 最初 目前 现 今 长期 永远 当时 日后 事后 此后",
  CAU: "为什么 为何 为此",
  ADV: `也 都 就 还 才 又 亦 则 便 却 即 遂 方 已 已经 曾 曾经 将 即将 将要 正 正在 在 刚 刚刚 刚好 再 再次 再度 重新 先
    仍 仍然 仍旧 依然 依旧 尚 一直 始终 从来 一向 向来 总 总是 老是 常 常常 经常 时常 通常 往往 一般 偶尔 很少 较少 不断 持续 继续 陆续
    立即 立刻 马上 随即 很快 快 终于 暂时 一度 原 原本 原来 本 本来 只 仅 仅仅 只是 均 皆 全 全部 共 总共 一共 多 大多 主要
    约 大约 大致 几乎 差点 至少 甚至 尤其 特别 很 最 更 更加 更为 较 较为 比较 非常 十分 相当 太 极 最为 越 越来越 过于 这么
    那样 完全 其实 确实 的确 真 真的 实在 当然 显然 果然 竟 竟然 居然 到底 究竟 一定 必然 绝对 根本 也许 或许 大概 可能 似乎
    好像 同样 一起 一同 分别 各 纷纷 还是 就是 则是 都是 也是 另 是否 尽量 首次`,
};

const KIND_OF = keysByWord(KINDS);

export const ADVERB_KINDS = Object.keys(KINDS);

export function adverbKindOf(word: string): string | undefined {
  return KIND_OF.get(word);
}
