import MarkdownIt from 'markdown-it';
import { once } from '../../util/lazy.js';
import { contentsOf, type Preview } from '../preview.js';
import { escapeHtml, h, Html, notice, type Content } from '../../report/html/markup.js';
import { subjectOf } from '../../report/html/subject.js';
import { placeText, shortSha } from '../../report/words.js';

/** The only tags that our Markdown holds. Outside text is escaped before it gets there. */
const OWN_TAG = /^(?:<\/?sub>|<details><summary>[\w ]+<\/summary>|<\/details>)$/;
const OWN_MARKER = /^<!-- rollcall:[\w ]+ -->$/;

const markdown = once(() => {
  const parser = new MarkdownIt({ html: true }).disable('image');
  const { rules } = parser.renderer;
  rules.html_inline = rules.html_block = (tokens, index) => {
    const tag = tokens[index]?.content.trim() ?? '';
    return OWN_MARKER.test(tag) ? '' : OWN_TAG.test(tag) ? tag : escapeHtml(tag);
  };
  rules.link_open = (tokens, index, options, _, renderer) => {
    tokens[index]?.attrSet('target', '_blank');
    return renderer.renderToken(tokens, index, options);
  };
  return parser;
});

const message = (title: Content, body: string) =>
  h`<section class="message"><h3>${title}</h3><div class="rendered">${new Html(markdown().render(body))}</div><pre class="exact">${body}</pre></section>`;

export function previewDialog({ record, review, seal }: Preview, stale: boolean): Html {
  const comments = review.comments.map((comment) =>
    message(
      h`Comment on <span class="path">${placeText(comment)}</span>${comment.side === 'base' && ' (removed code)'}`,
      comment.body,
    ),
  );
  return h`<div id="preview" data-seal="${seal}"><header><h2 id="preview-title">Preview</h2><label><input type="checkbox" id="exact"> Exact text</label></header>
<div class="messages" tabindex="0" role="group" aria-label="What will be sent">${[
    stale &&
      notice('doubt', 'Nothing was posted: that preview no longer holds. This is the new one.'),
    message(h`Summary, on <code>${shortSha(review.commit)}</code>`, review.body),
    comments,
  ]}<p class="aside">Posting sets no status.${comments.length > 0 && ' If GitHub refuses the comments, their findings go in the summary instead.'}</p></div>
<footer><p class="problem" role="alert"></p><div class="buttons"><button data-act="close">Back</button><button class="primary" data-act="post">Post ${contentsOf(record)} to ${subjectOf(record)}</button></div></footer></div>`;
}
