/** `order-of-operations` is shown as "Order of operations". */
export function topicName(topic: string): string {
  return topic.charAt(0).toUpperCase() + topic.slice(1).replaceAll('-', ' ');
}
