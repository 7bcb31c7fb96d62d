.pragma library

// Every item that Tab reaches from `start`, in that order.
function chain(start) {
    const items = [];
    let item = start.nextItemInFocusChain(true);
    while (item && !items.includes(item)) {
        items.push(item);
        item = item.nextItemInFocusChain(true);
    }
    return items;
}

function centre(item) {
    return item.mapToItem(null, item.width / 2, item.height / 2);
}

// The nearest usable item in the direction (dx, dy), preferring those straight ahead.
function nearest(from, dx, dy) {
    const origin = centre(from);
    let best = null;
    let least = Infinity;
    for (const item of chain(from)) {
        const point = centre(item);
        const ahead = (point.x - origin.x) * dx + (point.y - origin.y) * dy;
        const aside = Math.abs((point.x - origin.x) * dy + (point.y - origin.y) * dx);
        if (item.usable && ahead > 4 && ahead + 2.5 * aside < least) {
            best = item;
            least = ahead + 2.5 * aside;
        }
    }
    return best;
}
