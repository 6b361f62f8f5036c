using System.Net;
using System.Net.Sockets;
using System.Net.WebSockets;
using System.Security.Cryptography;
using System.Text;

/// <summary>The editor's end of the live link, for one game.</summary>
sealed class FakeEditor : IDisposable
{
    public const int PatienceMilliseconds = 60_000;

    private readonly TcpListener listener = new(IPAddress.Loopback, 0);
    private WebSocket? socket;

    public FakeEditor() => listener.Start();

    public int Port => ((IPEndPoint)listener.LocalEndpoint).Port;
    public bool HasCaller => listener.Pending();

    public static void Until(Func<bool> isDone)
    {
        if (!SpinWait.SpinUntil(isDone, PatienceMilliseconds)) throw new CheckFailure("waited in vain");
    }

    /// <summary>Takes a game's call, and answers its hello.</summary>
    public void Welcome()
    {
        const string Field = "Sec-WebSocket-Key: ";
        Until(() => HasCaller);
        var stream = listener.AcceptTcpClient().GetStream();
        var (request, key) = (new StreamReader(stream), "");
        while (request.ReadLine() is { Length: > 0 } line) key = line.StartsWith(Field) ? line[Field.Length..] : key;
        var hash = SHA1.Create().ComputeHash(Encoding.ASCII.GetBytes($"{key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11"));
        var answer = Encoding.ASCII.GetBytes(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
            $"Sec-WebSocket-Accept: {Convert.ToBase64String(hash)}\r\n\r\n");
        stream.Write(answer, 0, answer.Length);
        socket = WebSocket.CreateFromStream(stream, isServer: true, null, Timeout.InfiniteTimeSpan);
        Next("hello");
        Tell("""{ "type": "welcome" }""");
    }

    /// <summary>Returns once the game has taken these in.</summary>
    public void Tell(params string[] messages)
    {
        foreach (var message in messages.Append("""{ "type": "brain", "revision": 0, "brain": {} }"""))
            socket!.SendAsync(new(Encoding.UTF8.GetBytes(message)), WebSocketMessageType.Text, true, default).Wait();
        while ((int)Next("loaded")["revision"]! != 0) continue;
    }

    /// <summary>Skips the messages of other types.</summary>
    public JsonNode Next(string type)
    {
        while (Receive() is { } message)
        {
            if ((string?)message["type"] == type) return message;
        }
        throw new CheckFailure($"the game hung up before a {type}");
    }

    /// <summary>Null once the game has hung up.</summary>
    public JsonNode? Receive()
    {
        var (buffer, text) = (new byte[1 << 16], new MemoryStream());
        while (true)
        {
            var part = socket!.ReceiveAsync(new ArraySegment<byte>(buffer), default);
            Until(() => part.IsCompleted);
            if (part.IsFaulted || part.Result.MessageType == WebSocketMessageType.Close) return null;
            text.Write(buffer, 0, part.Result.Count);
            if (part.Result.EndOfMessage) return JsonNode.Parse(Encoding.UTF8.GetString(text.ToArray()));
        }
    }

    public void Dispose()
    {
        listener.Stop();
        socket?.Dispose();
    }
}
