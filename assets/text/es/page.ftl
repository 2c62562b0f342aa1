page-toolbar = Página
page-files = Archivos
page-full-screen = Pantalla completa

page-files-help = Abre repeticiones, laberintos o un respaldo, o suéltalos sobre el juego. Abre los mapas de Tiled junto con su conjunto de patrones. Puedes crear un respaldo en Ajustes.
page-open = Abrir un archivo…
page-close = Cerrar
page-districts = Tus barrios
page-replays = Tus repeticiones
page-saves = Progreso y ajustes
page-download = Descargar
page-version = Versión { $version }
page-licence = Licencia
page-libraries = Fuente y bibliotecas
page-no-storage = Este navegador no deja que la página guarde nada.

page-file-too-large = { $name }: supera el límite de { $mebibytes } MiB
page-file-unreadable = { $name }: no es un archivo que el navegador pueda leer

page-storage-full = el almacenamiento de este navegador está lleno
page-storage-forbidden = este navegador no deja que la página guarde nada

page-failure = Skiffwick no puede funcionar: { $cause }. Recarga la página para intentarlo de nuevo.
page-graphics-lost = el navegador le retiró los gráficos
page-graphics-failed = WebGL no pudo iniciarse ({ $cause })
