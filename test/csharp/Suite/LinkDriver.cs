using System.Net;
using System.Net.Sockets;
using static CaseValues;

/// <summary>Plays cases under the live link, as test/link-ports/index.mjs describes.</summary>
static class LinkDriver
{
    public static int Serve(int controlPort)
    {
        using var control = new TcpClient(AddressFamily.InterNetwork) { NoDelay = true };
        control.Connect(IPAddress.Loopback, controlPort);
        var (requests, answers) = (new StreamReader(control.GetStream()), new StreamWriter(control.GetStream()));
        var (player, brain, holds) = ((Player?)null, (Brain?)null, new List<object?>());
        while (requests.ReadLine() is { } line)
        {
            var (request, answer) = (JsonNode.Parse(line)!, new JsonObject());
            if (request["play"] is JsonObject step)
            {
                answer = player!.Play(step);
                (answer["status"], answer["holds"]) = (CamelCase(brain!.LinkStatus), ListOf([.. holds]));
                holds.Clear();
            }
            else brain?.CloseLink();
            if (request["start"] is JsonObject testCase)
            {
                var options = new LinkOptions
                {
                    Port = (int)request["port"]!,
                    NameOf = self => (string?)self,
                    OnHold = (self, isHeld) => holds.Add($"{self} {(Value)isHeld}"),
                };
                player = new Player(testCase, loaded => brain = loaded.Link((string?)request["code"], options));
                player.Start();
            }
            answers.WriteLine(answer.ToJsonString());
            answers.Flush();
        }
        return 0;
    }
}
