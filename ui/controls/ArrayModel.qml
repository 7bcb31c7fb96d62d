import QtQuick
import Turncoat

// Follows an array of objects, each as a row's `item`, and touches only the rows that differ.
// With the array itself as a model, every delegate would be rebuilt, and lose focus and animations.
ListModel {
    property list<string> texts

    function sync(items: var) {
        const fresh = Array.from(items, item => typeof item === "string" ? item : JSON.stringify(item));
        if (count > fresh.length)
            remove(fresh.length, count - fresh.length);
        fresh.forEach((text, index) => {
            if (index >= count)
                append({item: items[index]});
            else if (text !== texts[index])
                set(index, {item: items[index]});
        });
        texts = fresh;
    }
}
