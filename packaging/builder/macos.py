"""The app's Info.plist, and the disk image that holds the app."""

import platform
from pathlib import Path

from builder import licences, product
from builder.product import COMMAND, NAME, VERSION, run
from turncoat.client.discovery.mdns import SERVICE_TYPE
from turncoat.presentation.i18n import languages

TOOLS = ["codesign", "hdiutil"]

_RECORD = f"{product.IDENTIFIER}.record"

INFO = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleExecutable": COMMAND,
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": languages(),
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "{}.{}".format(*product.OLDEST_MACOS),
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": product.COPYRIGHT,
    # Without these two, macOS lets the app neither find games nor be found.
    "NSLocalNetworkUsageDescription": (
        "Turncoat finds the games that friends host on this network, and lets them find yours."
    ),
    "NSBonjourServices": [SERVICE_TYPE.removesuffix(".local.")],
    "CFBundleURLTypes": [
        {"CFBundleURLName": product.IDENTIFIER, "CFBundleURLSchemes": [product.LINK_SCHEME]}
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Turncoat game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_RECORD],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD,
            "UTTypeDescription": "Turncoat game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [product.RECORD_SUFFIX],
                "public.mime-type": [product.RECORD_TYPE],
            },
        }
    ],
}


def package(frozen: Path, work: Path, dist: Path) -> list[Path]:
    import dmgbuild

    from builder import macho  # Only on macOS does PyInstaller bring macholib.

    app = frozen / f"{NAME}.app"
    macho.check(app)
    # PyInstaller only warns if its ad-hoc signature fails, and macOS calls such an app damaged.
    run("codesign", "--verify", "--deep", "--strict", app)
    image = dist / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    texts = app / "Contents" / "Resources" / licences.FOLDER
    settings = {
        "format": "ULMO",
        "files": [str(app), (str(texts), "Licences")],
        "symlinks": {"Applications": "/Applications"},
        "background": "builtin-arrow",
        "window_rect": ((200, 120), (640, 420)),
        "icon_locations": {
            app.name: (140, 120),
            "Applications": (500, 120),
            "Licences": (320, 300),
        },
    }
    dmgbuild.build_dmg(str(image), NAME, settings=settings)
    return [image]
