# Tablut auf Deutsch. $side ist "attackers" oder "defenders".

language-name = Deutsch
game-title = Tablut

## Die Spieler

side = { $side ->
    [attackers] Angreifer
   *[defenders] Verteidiger
}
player = Spieler { $number }
player-you = Du
player-computer = { $name }, Stufe { $level }
taken = { $side ->
    [attackers] { $count ->
        [one] Ein Wächter geschlagen
       *[other] { $count } Wächter geschlagen
    }
   *[defenders] { $count ->
        [one] Ein Angreifer geschlagen
       *[other] { $count } Angreifer geschlagen
    }
}

## Der Stand der Partie

to-move = { side } am Zug
your-move = Du bist am Zug
thinking = { $name } überlegt
goal = { $side ->
    [attackers] Fange den König oder kreise ihn ein.
   *[defenders] Bring den König auf ein Randfeld.
}
repeated = Diese Stellung gab es schon. Beim dritten Mal ist es remis.
raichi = Raichi! { $turn }
raichi-detail = { $side ->
    [attackers] Der König hat freie Bahn. Versperre sie.
   *[defenders] Freie Bahn: Zieh zum Rand und gewinne.
}
tuichu = Tuichu! { $turn }
tuichu-detail = { $side ->
    [attackers] Der König hat mehrere freie Wege.
   *[defenders] Freie Wege: Zieh zum Rand und gewinne.
}
raichi-seen = Der König hat freie Bahn zum Rand.
tuichu-seen = Der König hat mehrere freie Wege.
looking-back = Rückblick: { $shown } von { $all }
looking-back-hint = Ein Klick aufs Brett führt zur Partie zurück.
no-moves-yet = Klicke eine Figur an oder ziehe sie.

## Der letzte Zug. $piece ist "king", "guard" oder "attacker".

last-none = Es wurde noch nicht gezogen.
last-move = { $piece ->
    [king] König
    [guard] Wächter
   *[attacker] Angreifer
} { $from } nach { $to }
last-takes-one = { $move }, schlägt { $last }
last-takes-several = { $move }, schlägt { $others } und { $last }
last-the-king = den König

## Das Ergebnis

result-win = Die { side } gewinnen
result-you-win = Du gewinnst!
result-computer-wins = { $name } gewinnt
result-draw = Remis
ended-escape = Der König ist entkommen.
ended-capture = Der König ist gefangen.
ended-encirclement = Der König ist eingekreist und kann nicht mehr entkommen.
ended-no-moves = Die { side } können nicht mehr ziehen.
ended-repetition = Dieselbe Stellung kam dreimal vor.
ended-resignation = Die { side } haben aufgegeben.
ended-agreement = Beide Spieler haben sich geeinigt.
ended-as-recorded = So steht es in der Aufzeichnung.

## Schaltflächen

rules = Regeln
settings = Einstellungen
show-start = Anfang der Partie
show-previous = Voriger Zug
show-next = Nächster Zug
show-present = Letzter Zug
undo = Rückgängig
redo = Wiederholen
hint = Tipp
pause = Pause
resume = Weiter
turn-board = Drehen
offer-draw = Remis
resign = Aufgeben
new-game = Neue Partie
rematch = Revanche
close = Schließen
dismiss = Verstanden
fold-away = Vorerst ausblenden
keep-playing = Weiterspielen

## Rückfragen

new-game-question = Diese Partie ist noch nicht zu Ende. Eine neue ersetzt sie.
new-game-confirm = Spielen
resign-title = Aufgeben?
resign-question = Wer aufgibt, verliert die Partie. Welche Seite gibt auf?
resign-question-computer = Wenn du aufgibst, gewinnt der Computer diese Partie.
resign-confirm = Ich gebe auf
resign-side = Die { side }
draw-title = Remis vereinbaren?
draw-question = Wenn beide zustimmen, endet die Partie unentschieden.
draw-confirm = Einverstanden

## Der Computer. $name ist der Name seiner Stufe.

invitation = Gegen den Computer
invitation-title = Lust auf eine Partie?
invitation-detail = { $side ->
    [attackers] Jage den König. { $name } verteidigt ihn, auf Stufe { $level } von 8.
   *[defenders] Bring den König in Sicherheit. { $name } greift an, auf Stufe { $level } von 8.
}
invitation-friend = Ihr seid zu zweit? Dann zieht einfach einen Angreifer.
company-computer = Computer
company-friend = Zu zweit
company-watch = Zuschauen
company-friend-detail = Ihr zieht abwechselnd an diesem Bildschirm. Die Angreifer beginnen. Die Verteidiger haben es leichter, also spielt eine Revanche mit getauschten Seiten.
side-aim = { $side ->
    [attackers] Fange den König
   *[defenders] Rette den König
}
level = Stufe
level-name = { $level ->
    [1] Ziegenhirt
    [2] Fischer
    [3] Händler
    [4] Skalde
    [5] Seefahrer
    [6] Huskarl
    [7] Jarl
   *[8] Norne
}
level-detail = { $level ->
    [1] Kennt gerade erst die Regeln und schaut oft nicht hin. Gut für die erste Partie.
    [2] Schlägt, was er kriegen kann, und übersieht so manche Drohung.
    [3] Mag ein Schnäppchen lieber als einen Plan. Sieht die meisten Drohungen.
    [4] Kennt die alten Kniffe und patzt nur ab und zu.
    [5] Übersieht keine Drohung und rechnet ein paar Züge voraus.
    [6] Ein erfahrener Kämpfer, der jeden lockeren Zug bestraft.
    [7] Plant weit voraus. Nur wenige sind einem Jarl gewachsen.
   *[8] Sieht dein Schicksal vor dir selbst. Rechnet drei Sekunden mit voller Kraft.
}
hint-coming = Der beste Zug wird gesucht …
paused = Angehalten
paused-detail = Der Computer wartet, bis du auf „Weiter“ drückst.
draw-offer-title = Remis anbieten?
draw-offer-question = Wenn der Computer annimmt, endet die Partie unentschieden.
draw-offer-confirm = Remis anbieten
draw-offered = Du hast Remis angeboten.
draw-declined = { $name } lehnt das Remis ab
draw-too-early = „Wir fangen doch erst an.“ Du bist am Zug.
draw-play-on = „Ich stehe gut.“ Du bist am Zug.

## Warum ein Zug abgelehnt wurde

refused-stale = Die Stellung hat sich geändert, bevor der Zug ankam
refused-computers-turn = Der Computer ist am Zug
refused-game-over = Die Partie ist zu Ende
refused-out-of-turn = Die { side } sind am Zug
refused-not-straight = Figuren ziehen nur waagerecht oder senkrecht
refused-blocked = Keine Figur darf eine andere überspringen
refused-occupied = Dieses Feld ist besetzt
refused-throne = Nur der König darf auf dem Thron stehen
refused-throne-closed = Der Thron ist in dieser Partie gesperrt
refused-corner = Nur der König darf in einer Ecke stehen
refused-no-piece = Auf { $square } steht keine Figur
refused-other = Das ist auf diesem Brett kein Zug

## Einstellungen

settings-theme = Design
customise = Anpassen
open-folder = Ordner öffnen
customise-hint = Ändere theme.toml oder ein Bild in { $folder } und speichere. Das Spiel folgt sofort.
open-theme = Design öffnen
remove-theme = Dieses Design entfernen
customise-hint-web = „Anpassen“ lädt die Dateien dieses Designs herunter. Ändere sie und ziehe dann den Ordner oder eine ZIP-Datei davon auf diese Seite.
theme-copy = { $number ->
    [1] { $name } (Kopie)
   *[other] { $name } (Kopie { $number })
}
settings-language = Sprache
language-system = System
settings-board = Brett
settings-road-warnings = Vor freien Wegen des Königs warnen
settings-coordinates = Koordinaten zeigen
settings-sound = Ton
settings-mute = Ton aus
settings-volume = Lautstärke
settings-comfort = Bedienungshilfen
settings-size = Größe der Oberfläche
percent = { $number } %
settings-speed = Tempo der Animationen
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
settings-reduced-motion = Bewegung reduzieren

## Die Tastatur. In den Meldungen key-… trennen Kommas die Tasten.

typed-hint = Enter zieht, Esc bricht ab
keys-title = Tastenkürzel
keys-moving = Ziehen
key-typed = d1-d3, Enter
keys-typed = Den Zug eintippen
key-arrows = ↑, ↓, ←, →
keys-cursor = Cursor bewegen. ↑ oder ↓ blendet ihn ein.
key-enter = Enter, Leertaste
keys-take-up = Figur aufnehmen oder absetzen
key-escape = Esc
keys-cancel = Abbrechen oder Cursor ausblenden
keys-looking = Zurückblicken
key-left-right = ←, →
keys-step = Voriger oder nächster Zug, ohne Cursor
key-pages = Bild↑, Bild↓
keys-step-always = Voriger oder nächster Zug, jederzeit
key-ends = Pos1, Ende
keys-ends = Erste oder letzte Stellung
keys-others = Alles Weitere
key-undo = U, Strg+Z
key-redo = R, Strg+Y
keys-hint = Tipp: Was würde der Computer ziehen?
keys-pause = Beim Zuschauen anhalten oder fortsetzen
keys-turn = Brett drehen
key-tab = Tab
keys-focus = Zur nächsten Schaltfläche

## Die Spielregeln

rules-title = So wird gespielt
ruling = Unsere Auslegung
diagram = Diagramm: { $title }
rules-aim-title = Zwei Seiten, zwei Ziele
rules-aim = Der König beginnt auf seinem Thron, umgeben von acht Wächtern. Diese Verteidiger gewinnen, wenn er ein Feld am Rand des Bretts erreicht. Sechzehn Angreifer liegen auf der Lauer und gewinnen, wenn sie ihn fangen oder einkreisen. Gezogen wird abwechselnd.
ruling-start = Die Angreifer beginnen. Die alte Beschreibung des Spiels lässt solche Fragen offen; was wir entschieden haben, kennzeichnen wir als Auslegung.
rules-moving-title = Ziehen
rules-moving = Jede Figur, auch der König, zieht waagerecht oder senkrecht über beliebig viele freie Felder. Keine zieht diagonal, keine springt. Klicke auf eine Figur und dann auf ein Feld, oder ziehe sie dorthin.
rules-throne-title = Der Thron
rules-throne = Das Feld in der Mitte ist der Thron. Nur der König darf darauf stehen. Die anderen dürfen darüber hinwegziehen, solange er leer ist.
ruling-throne = Der König darf auf den Thron zurückkehren.
rules-capture-title = Schlagen
rules-capture = Schließt du mit deinem Zug eine gegnerische Figur von zwei gegenüberliegenden Seiten ein, ist sie geschlagen. Ein Zug kann mehrere Figuren schlagen. Der König schlägt wie jeder Wächter, ob er zieht oder schon dasteht.
ruling-capture = Nur Figuren schlagen. Der leere Thron, der Rand und die Ecken helfen nicht mit.
rules-safe-title = Dazwischenziehen ist ungefährlich
rules-safe = Eine Figur darf zwischen zwei Gegner ziehen, ohne dass ihr etwas geschieht. Geschlagen wird sie nur, wenn ein gegnerischer Zug die Falle schließt.
rules-escape-title = Der König entkommt
rules-escape = Die Verteidiger gewinnen, sobald der König auf einem Randfeld steht. Ein freier Weg zum Rand heißt „Raichi“, und die Angreifer müssen ihn versperren. Zwei heißen „Tuichu“: Ein Zug reicht nicht für beide.
rules-king-title = Den König fangen
rules-king = Für den König genügen zwei Angreifer nicht. Es braucht vier, einen auf jeder Seite, auf dem Thron wie anderswo.
ruling-king = Der Angreifer, der gerade gezogen hat, muss zu denen gehören, die ihn umstellen. Ein gefangener König bleibt auf dem Brett.
rules-three-title = Neben dem Thron
rules-three = Steht der König direkt neben dem Thron, genügen drei Angreifer.
rules-ring-title = Den König einkreisen
rules-ring = Die Angreifer gewinnen auch, wenn sie einen Ring um den König schließen, aus dem er nicht entkommen kann, ob er allein ist oder Wächter bei sich hat. Auch Angreifer, die sich nur über Eck berühren, bilden eine geschlossene Mauer.
ruling-ring = Nach einem Zug der Angreifer zählen alle Felder, die waagerecht und senkrecht mit dem des Königs verbunden sind, ohne dass ein Angreifer dazwischensteht. Er hat verloren, wenn keines davon am Rand liegt oder keines frei ist. Wächter außerhalb retten ihn nicht.
rules-other-title = Wie eine Partie sonst endet
rules-other = Jeder darf aufgeben, und beide können sich auf ein Remis einigen.
ruling-other = Wer nicht mehr ziehen kann, verliert. Kommt eine Stellung zum dritten Mal mit derselben Seite am Zug vor, ist die Partie remis. Bewirkt ein Zug mehreres, gilt diese Reihenfolge: Schlagen, Flucht, Gefangennahme des Königs, Einkreisen, kein Zug mehr, Wiederholung.
rules-fair-title = Spielt zwei Partien
rules-fair = Diese Regeln begünstigen die Verteidiger. Gerecht wird es, wenn ihr zweimal spielt und die Seiten tauscht. Bei einer Revanche geschieht das von selbst.

## Wenn etwas schiefgeht

notice-set-aside = Eine gespeicherte Datei war nicht lesbar, daher ist Tablut ohne sie gestartet. Sie liegt jetzt unter { $kept }.
notice-left-alone = Eine gespeicherte Datei war nicht lesbar. Sie bleibt, wie sie ist, und an ihrer Stelle wird nichts gespeichert.
notice-theme-kept = Dieses Design hat einen Fehler. Bis er behoben ist, bleibt das letzte fehlerfreie.
notice-theme-fell-back = Dein Design hat einen Fehler, daher ist Tablut mit „Eiche“ gestartet.
notice-computer-failed = Der Computer rechnet nicht mehr. Deine Partie bleibt erhalten, und du kannst ihn erneut fragen.
notice-language = Eine Sprache ließ sich nicht vollständig laden.
notice-cannot-copy = Das Design ließ sich nicht kopieren.
notice-cannot-save = Tablut kann in { $folder } nicht speichern. Du kannst weiterspielen, aber was sich jetzt ändert, geht beim Beenden verloren.
notice-cannot-store = Tablut kann in diesem Browser nicht speichern. Du kannst weiterspielen, aber was sich jetzt ändert, geht beim Verlassen der Seite verloren.
notice-cannot-open = Das ließ sich nicht als Design öffnen.
missing-display = Tablut findet keinen Bildschirm für sein Fenster. Starte es in einer Desktop-Sitzung, in der DISPLAY oder WAYLAND_DISPLAY auf eine laufende Anzeige verweist.
missing-adapter = Tablut findet keinen Grafikadapter. Es braucht einen Treiber für Vulkan, Metal oder DirectX 12. Installiere unter Debian und Ubuntu mesa-vulkan-drivers.
missing-library = Tablut braucht eine Systembibliothek, die nicht installiert ist. Installiere unter Debian und Ubuntu libxkbcommon-x11-0, libx11-xcb1, libxcursor1 und libxi6. ({ $cause })

## Die Webseite. Dies sind einfache Texte in einer Zeile, ohne { }.

web-loading = Wird geladen …
web-updating = Die neue Version wird geladen …
web-starting = Das Brett wird aufgebaut …
web-reload = Neu laden
web-no-script = Tablut braucht JavaScript. Bitte schalte es für diese Seite ein.
web-old-browser = Dieser Browser ist zu alt für Tablut. Bitte aktualisiere ihn.
web-no-webgl = Tablut braucht WebGL 2, doch dieser Browser bietet es nicht an. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
web-download-failed = Tablut ließ sich nicht herunterladen. Prüfe deine Verbindung und versuche es noch einmal.
web-graphics-lost = Der Browser hat Tablut die Grafik entzogen. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.
web-crashed = Tablut wurde wegen eines internen Fehlers beendet. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.

## tablut theme

theme-exported = Nach { $folder } geschrieben. So siehst du jede Änderung gleich beim Speichern: tablut --theme "{ $folder }"
theme-is-sound = { $folder }: keine Fehler

## Fehler in Dateien. $detail stammt wörtlich vom System oder vom Leser der Datei.

fault-in-file = { $file }: { $cause }
fault-at-line = { $file }, Zeile { $line }: { $cause }
cause-missing = Diese Datei gibt es nicht
cause-missing-file = Im Ordner dieses Designs gibt es keine Datei { $path }
cause-forbidden = Das System verweigert den Zugriff
cause-full = Es ist kein Speicherplatz mehr frei
cause-file-in-the-way = Wo ein Ordner sein sollte, liegt eine Datei
cause-not-a-file = Das ist keine gewöhnliche Datei
cause-not-empty = Dieser Ordner ist nicht leer; gib einen neuen an
cause-system = Das System meldet: { $detail }
cause-download = Die Datei ließ sich nicht herunterladen
cause-too-many-files = Es sind mehr als die erlaubten { $limit } Dateien
cause-no-theme = Darin gibt es keine theme.toml
cause-unreadable-drop = Nicht lesbar oder mehr als die erlaubten { $files } Dateien oder { $limit } MiB
cause-too-large = Größer als die erlaubten { $limit }
cause-too-deep = Tiefer als die erlaubten { $limit } Ebenen oder im Kreis verschachtelt
cause-too-many-parts = Die Zeichnung hat mehr als die erlaubten { $limit } Teile
cause-too-many-pixels = Das Bild hat mehr als die erlaubten { $limit } Millionen Pixel
cause-too-long = Der Klang ist länger als die erlaubten { $limit } Sekunden
cause-syntax = Syntaxfehler ({ $detail })
cause-cut-short = Die Datei endet zu früh, oder eine Klammer ist nicht geschlossen
cause-damaged = Die Datei ist beschädigt
cause-version = Das Format hat die Version { $version }, die dieses Programm nicht lesen kann
cause-unknown-table = Es gibt keinen Abschnitt [{ $table }]; meinst du [{ $nearest }]?
cause-unknown-key = Es gibt keinen Schlüssel { $key }; meinst du { $nearest }?
cause-unknown-theme = Es gibt kein Design „{ $name }“; meinst du { $nearest }?
cause-unknown-colour = Das Design hat keine Farbe --{ $name }; meinst du --{ $nearest }?
cause-unknown-language = Diese Sprache gibt es nicht; vorhanden sind: { $known }
cause-language-code = Die Datei muss nach einem Sprachcode heißen, etwa sv.ftl oder pt-BR.ftl
cause-cycle = Diese Designs erweitern einander im Kreis: { $themes }
cause-colour = { $key }: „{ $value }“ ist keine Farbe; schreibe "#rrggbb", "#rrggbbaa" oder einen Namen wie "teal"
cause-bare-text = Hier fehlen Anführungszeichen: "{ $value }"
cause-twice = { $key } steht zweimal in der Datei; ändere das erste und entferne dieses
cause-misplaced-key = { $key } gehört unter [{ $table }]
cause-decimal-comma = Zahlen schreibt man hier mit Punkt statt Komma: { $value }
cause-needs-number = { $key } muss eine Zahl sein
cause-needs-text = { $key } muss ein Text in Anführungszeichen sein
cause-needs-file = Hier fehlt der Name einer Datei
cause-not-allowed = { $key } darf nicht { $value } sein; erlaubt: { $allowed }
cause-outside = { $path } liegt außerhalb des Ordners, und dort darf ein Design nicht lesen
cause-not-a-picture = Das ist weder ein SVG- noch ein PNG-Bild
cause-not-a-sound = Das ist weder eine Ogg-Vorbis- noch eine WAV-Datei
cause-not-a-font = Das ist weder eine TrueType- noch eine OpenType-Schrift
cause-svg-text = Text in einer SVG-Datei wird nicht gezeichnet; wandle ihn in Pfade um
cause-svg-link = Eine SVG-Datei darf nur PNG- und JPEG-Bilder verknüpfen oder einbetten
cause-svg-effect = Ein Filter oder ein Muster der Zeichnung überschreitet die Grenzen
cause-not-a-move = „{ $text }“ ist kein Zug
cause-illegal-move = { $move } ist dort nicht erlaubt
cause-no-level = „{ $text }“ ist keine Stufe: Es gibt 1 bis 8
cause-no-moves = Da steht Text, aber kein Zug
cause-not-one-game = Die Datei enthält { $count } Partien statt einer
cause-unplayable = Diese Partie lässt sich nicht spielen ({ $detail })
