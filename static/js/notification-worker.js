// Brings the table to the front when its notification is tapped.

addEventListener("notificationclick", (event) => {
  const table = event.notification.data;
  event.notification.close();
  event.waitUntil(
    clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => {
      return pages.find((page) => page.url === table)?.focus() ?? clients.openWindow(table);
    }),
  );
});
