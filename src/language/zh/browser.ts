// The words that our code in the browser writes itself. They are built into it, so they are kept apart.
export const browser = {
  'Waiting for approval': '等待审批',
  'Collapse the card': '收起卡片',
  'Expand the card': '展开卡片',
  'Close the card': '关闭卡片',
  Submit: '提交',
  'dsh did not take the answer. Try again.': 'dsh 没有收到回答，请重试。',
  Required: '必填',
  'No arguments': '没有参数',
  'Running…': '运行中…',
  'Image from a tool': '工具返回的图片',
  'This image can no longer be shown.': '此图片已无法显示。',
}
