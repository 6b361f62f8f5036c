using System;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;

namespace Switchpoint.Internal
{
    /// <summary>What a connection calls, never on the game's thread.</summary>
    internal interface ILinkListener
    {
        void OnWelcome(Outbox outbox);

        void OnMessage(JsonObject message);

        /// <summary>An attempt has failed, or a connection has ended.</summary>
        void OnLost(bool isRefused);

        /// <summary>Twice a second, connected or not.</summary>
        void OnRound();
    }

    /// <summary>A socket to the editor, kept up by background threads. Nothing here throws at the game.</summary>
    internal sealed class Connection
    {
        private const int RoundMilliseconds = 500;
        private const int HandshakeMilliseconds = 30_000;
        private const int FarewellMilliseconds = 1000;

        // The editor's brains are compiled on the reading thread, and some platforms give a thread little stack.
        private const int StackBytes = 1 << 24;

        // Weak, so that the link ends once the game has let go of the brain and its agents.
        private readonly WeakReference<ILinkListener> listener;
        private readonly int port;
        private readonly string hello;
        private readonly CancellationTokenSource stop = new();
        private volatile Outbox? outbox;
        private volatile bool isClosed;

        public Connection(int port, string hello, ILinkListener listener) =>
            (this.port, this.hello, this.listener) = (port, hello, new(listener));

        public void Open() => Start(Run, StackBytes);

        /// <summary>What waits to be sent is given a moment to go.</summary>
        public void Close()
        {
            isClosed = true;
            outbox?.End();
            stop.CancelAfter(FarewellMilliseconds);
        }

        private static void Start(Action work, int stackBytes = 0) => Quietly(() =>
            new Thread(() => Quietly(work), stackBytes) { IsBackground = true, Name = "Switchpoint link" }.Start());

        /// <summary>An error on any thread would end the game. The link just tries again.</summary>
        private static void Quietly(Action work)
        {
            try
            {
                work();
            }
            catch (Exception)
            {
            }
        }

        private static JsonObject? Parse(MemoryStream bytes)
        {
            JsonObject? message = null;
            var text = Encoding.UTF8.GetString(bytes.GetBuffer(), 0, (int)bytes.Length);
            Quietly(() => message = JsonParser.Parse(text) as JsonObject);
            return message;
        }

        private void Tell(Action<ILinkListener> news)
        {
            if (!listener.TryGetTarget(out var target)) Close();
            else if (!isClosed) Quietly(() => news(target));
        }

        private void Run()
        {
            // Unity unloads the domain to reload scripts, and waits for its threads.
            void Unload(object? sender, EventArgs nothing)
            {
                Close();
                Quietly(stop.Cancel);
            }

            AppDomain.CurrentDomain.DomainUnload += Unload;
            using var rounds = new Timer(_ => Tell(each => each.OnRound()), null, RoundMilliseconds, RoundMilliseconds);
            while (!isClosed)
            {
                var isRefused = false;
                Quietly(() => isRefused = Converse());
                Tell(each => each.OnLost(isRefused));
                if (!isClosed) stop.Token.WaitHandle.WaitOne(RoundMilliseconds);
            }
            AppDomain.CurrentDomain.DomainUnload -= Unload;
        }

        /// <summary>One attempt, to its end. True if the editor refused the game.</summary>
        private bool Converse()
        {
            if (port is < 1 or > ushort.MaxValue) return true;
            using var socket = new ClientWebSocket();
            socket.Options.Proxy = null;
            socket.Options.KeepAliveInterval = TimeSpan.Zero;
            using var patience = CancellationTokenSource.CreateLinkedTokenSource(stop.Token);
            patience.CancelAfter(HandshakeMilliseconds);
            socket.ConnectAsync(new Uri($"ws://127.0.0.1:{port}"), patience.Token).GetAwaiter().GetResult();
            patience.CancelAfter(Timeout.Infinite);
            var own = outbox = new Outbox();
            try
            {
                if (isClosed) return false;
                own.Add(hello);
                Start(() => Write(socket, own));
                Read(socket, own);
                return (int?)socket.CloseStatus is Protocol.WrongCode or Protocol.WrongMessage;
            }
            finally
            {
                own.End();
            }
        }

        private void Write(ClientWebSocket socket, Outbox own)
        {
            while (own.Take() is { } bytes)
            {
                socket.SendAsync(new ArraySegment<byte>(bytes), WebSocketMessageType.Text, true, stop.Token)
                    .GetAwaiter().GetResult();
            }
            socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", stop.Token).GetAwaiter().GetResult();
        }

        private void Read(ClientWebSocket socket, Outbox own)
        {
            var (buffer, bytes, isWelcome) = (new ArraySegment<byte>(new byte[1 << 14]), new MemoryStream(), false);
            while (true)
            {
                var part = socket.ReceiveAsync(buffer, stop.Token).GetAwaiter().GetResult();
                if (part.MessageType == WebSocketMessageType.Close) return;
                if (bytes.Length <= Protocol.MostEditorMessageBytes) bytes.Write(buffer.Array!, 0, part.Count);
                if (!part.EndOfMessage) continue;
                var fits = bytes.Length <= Protocol.MostEditorMessageBytes;
                var message = fits && part.MessageType == WebSocketMessageType.Text ? Parse(bytes) : null;
                bytes = new MemoryStream();
                if (message == null) continue;
                if (isWelcome) Tell(each => each.OnMessage(message));
                else if (isWelcome = message["type"] is "welcome") Tell(each => each.OnWelcome(own));
            }
        }
    }
}
